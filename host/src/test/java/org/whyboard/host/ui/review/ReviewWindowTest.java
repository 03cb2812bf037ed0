package org.whyboard.host.ui.review;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import javax.swing.AbstractButton;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.play.Document;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.record.Shape;
import org.whyboard.host.testing.ReviewedGames;
import org.whyboard.host.ui.app.AppFixture;

class ReviewWindowTest {
  @TempDir Path folder;
  private AppFixture app;
  private ReviewFixture review;

  @BeforeEach
  void start() {
    app = AppFixture.start(folder.resolve("data"), "outwit");
    review = new ReviewFixture(app, folder);
  }

  @AfterEach
  void stop() {
    app.close();
  }

  @Test
  void oneKeyLeadsToTheLosingMoveWithItsReplyAndABetterMove() throws IOException {
    review.open("lost.pdn", ReviewedGames.LOST);
    app.robot().pressKey(KeyEvent.VK_SHIFT);
    app.robot().pressAndReleaseKeys(KeyEvent.VK_F12);
    app.robot().releaseKey(KeyEvent.VK_SHIFT);
    review.awaitTurningPoint();
    assertThat(app.showing("verdict.turning")).isNotNull();
    assertThat(app.showing("verdict.proved")).isNotNull();
    assertThat(app.showing("review.summary")).isNotNull();
    app.await("the arrows", () -> !app.session().now().overlay().isEmpty());
    assertThat(app.snapshot().overlay())
        .extracting(Shape::colour)
        .containsExactly(Shape.Colour.RED, Shape.Colour.GREEN);
    assertThat(app.document().isDirty()).isFalse();
    app.screenshot("review");

    review.press("review.close");
    review.awaitGone("review");
    app.await("the arrows to go", () -> app.session().now().overlay().isEmpty());
  }

  @Test
  void eachClickPlaysOneMoveOfALineAndBackReturnsToTheVerdict() throws IOException {
    review.reviewLostGame();
    review.press("verdict.reply");
    review.awaitMove("f8-f1");
    assertThat(app.snapshot().preview()).isNotNull();
    review.press("verdict.reply");
    assertThat(app.snapshot().state().ply()).isEqualTo(5);

    review.press("verdict.better");
    assertThat(app.snapshot().state().ply()).isEqualTo(3);
    assertThat(app.snapshot().state().lastMove()).asString().isNotEqualTo("c7-c10");
    app.menu("go.main-line");
    review.awaitMove("c7-c10");
    assertThat(app.snapshot().preview()).isNull();
    assertThat(app.document().isDirty()).isFalse();
  }

  @Test
  void theBoardStaysWhereItWasTakenWhileTheReviewWorked() throws IOException {
    review.open("lost.pdn", ReviewedGames.LOST);
    review.session(
        session -> {
          ((AbstractButton) requireNonNull(app.showing("button.review.start"))).doClick(0);
          session.navigator().toEnd();
        });
    review.await("button.review.print");
    assertThat(app.snapshot().node().move()).hasToString("f1-c1");
    assertThat(app.showing("button.verdict.better")).isNull();
    review.press("verdict.3");
    review.awaitTurningPoint();
  }

  @Test
  void theGraphIsClickedOrWalkedWithKeys() throws IOException {
    review.reviewLostGame();
    Component graph = review.await("review.graph");
    app.robot().click(graph, new Point(graph.getWidth() - 8, graph.getHeight() / 3));
    review.awaitMove("f1-c1");
    app.robot().focusAndWaitForFocusGain(graph);
    app.robot().pressAndReleaseKeys(KeyEvent.VK_LEFT);
    review.awaitMove("h9-g9");
    app.robot().pressAndReleaseKeys(KeyEvent.VK_HOME, KeyEvent.VK_RIGHT, KeyEvent.VK_RIGHT);
    review.awaitMove("c8-f8");
    app.robot().pressAndReleaseKeys(KeyEvent.VK_PAGE_DOWN);
    review.awaitMove("c7-c10");
    assertThat(ask(() -> graph.getAccessibleContext().getAccessibleDescription()))
        .startsWith("18. c7-c10??");
  }

  @Test
  void theCopyIsAnotherDocumentAndBackBringsTheGameWithItsReview() throws IOException {
    Path file = review.reviewLostGame();
    Document game = app.document();
    review.press("review.copy");
    review.await("review.detour");
    assertThat(app.document().file()).isNull();
    assertThat(app.document().title()).isEqualTo("lost (reviewed)");
    assertThat(app.snapshot().node().sign()).isEqualTo("??");
    assertThat(RecordWriter.write(app.snapshot().record())).contains("Nearly home!");

    review.press("review.back");
    review.await("review.graph");
    assertThat(app.showing("review.detour")).isNull();
    assertThat(app.document()).isSameAs(game);
    assertThat(app.snapshot().node().sign()).isEmpty();
    assertThat(game.isDirty()).isFalse();
    assertThat(file).hasContent(ReviewedGames.LOST);
  }

  @Test
  void puzzlesOpenWithoutTheirAnswersInSight() throws IOException {
    review.reviewLostGame();
    review.press("review.learn");
    review.await("review.detour");
    assertThat(app.snapshot().presentation()).isNotNull();
    assertThat(app.snapshot().overlay()).isEmpty();
    assertThat(AppFixture.family(app.frame()).map(Component::getName)).doesNotContain("review");
    app.screenshot("review-puzzles");

    review.press("review.back");
    review.awaitTurningPoint();
    assertThat(app.snapshot().presentation()).isNull();
  }

  @Test
  void unsavedWorkIsAskedAboutAndComesBackEvenIfItWasNotSaved() throws IOException {
    review.reviewLostGame();
    review.session(session -> session.editor().setComment(session.now().node(), "Look again"));
    review.press("review.copy");
    app.dialog("message").button("cancel").click();
    assertThat(app.showing("review.detour")).isNull();

    review.press("review.copy");
    app.dialog("message").button("choice.1").click();
    review.await("review.detour");
    assertThat(RecordWriter.write(app.snapshot().record())).contains("Look again");
    review.press("review.back");
    review.await("review.graph");
    assertThat(app.snapshot().node().comment()).isEqualTo("Look again");
    assertThat(app.document().isDirty()).isTrue();
  }

  @Test
  void thePageIsShownToPrintOrSave() throws IOException {
    review.reviewLostGame();
    review.press("review.print");
    app.dialog("export").radioButton("product.review").requireSelected();
    Component save = review.await("export.save");
    app.await("the page", save::isEnabled);
    app.screenshot("review-print");
    app.dialog("export").button("close").click();

    app.menu("export.game");
    review.await("product.game");
    assertThat(app.showing("product.review")).isNull();
  }

  @Test
  void stopKeepsWhatIsKnownAndSaysThatItIsNotAll() throws IOException {
    review.reviewLongGame();
    Component graph = review.await("review.graph");
    review.press("review.stop");
    review.awaitWords("Stopped early");
    assertThat(app.showing("review.graph")).isSameAs(graph);
    assertThat(app.showing("review.progress")).isNull();
    assertThat(app.showing("button.review.print")).isNotNull();
    app.screenshot("review-stopped");

    review.press("review.again");
    review.await("review.progress");
  }

  @Test
  void movesCanBeDeletedAndThePaneClosedWhileItWorks() throws IOException {
    review.reviewLongGame();
    review.session(session -> session.navigator().goToPly(3, Slide.WHOLE_MOVE));
    review.session(session -> session.editor().deleteMove());
    review.awaitWords("no longer fits");
    review.session(session -> session.editor().undo());
    review.await("review.graph");
    assertThat(app.showing("review.progress")).isNotNull();
    review.press("review.close");
    review.awaitGone("review");
  }

  @Test
  void openingAnotherFileEndsAReviewThatIsWorking() throws IOException {
    review.reviewLongGame();
    review.open("lost.pdn", ReviewedGames.LOST);
    review.awaitGone("review");
    app.menu("review.start");
    review.awaitTurningPoint();
  }

  @Test
  void aReviewOfDeletedMovesIsHiddenUntilTheyAreBack() throws IOException {
    review.reviewLostGame();
    review.session(session -> session.editor().deleteMove());
    review.awaitWords("no longer fits");
    assertThat(app.showing("review.graph")).isNull();
    assertThat(app.showing("button.review.print")).isNull();
    review.session(session -> session.editor().undo());
    review.await("review.graph");
    assertThat(app.showing("review.status")).isNull();
  }

  @Test
  void aVariationCanBeReviewedInItsTurn() throws IOException {
    review.reviewLostGame();
    review.session(session -> session.navigator().previousMove());
    app.play("h7-d7");
    review.awaitWords("not in this review");
    review.press("review.again");
    review.await("button.review.print");
    assertThat(app.showing("review.status")).isNull();
    assertThat(app.isShowing("c7-c10")).isFalse();
  }

  @Test
  void aQuestionHidesTheVerdicts() throws IOException {
    review.reviewLostGame();
    app.menu("teach.ask");
    review.awaitWords("gives nothing away");
    assertThat(app.showing("review.graph")).isNull();
    assertThat(app.showing("verdict.headline")).isNull();
    assertThat(app.snapshot().overlay()).isEmpty();
    review.session(session -> session.presenter().close());
    review.await("verdict.headline");
  }

  @Test
  void aGameWithNoMovesSaysSo() {
    app.menu("review.start");
    app.awaitNotice("no moves to review");
    assertThat(app.showing("review")).isNull();
    app.play("f4-f1");
    assertThat(app.notices()).isEmpty();
  }

  @Test
  void theLastMoveOfAGameOffersItsReview() throws IOException {
    review.open("open.pdn", ReviewedGames.LOST.replace("f1-c1 0-1", "*"));
    review.session(session -> session.navigator().toEnd());
    assertThat(app.notices()).isEmpty();
    app.play("f1-c1");
    app.awaitNotice("Which moves decided it?");
    app.window().panel("notices").button("button.review.start").click();
    review.awaitTurningPoint();
    assertThat(app.notices()).isEmpty();
  }
}
