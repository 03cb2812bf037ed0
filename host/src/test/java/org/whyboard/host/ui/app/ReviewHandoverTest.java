package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.Reviewer;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.ReviewedGames;
import org.whyboard.host.testing.TestGames;

/** A review that comes from elsewhere, outlives its window, or meets a broken plugin. */
class ReviewHandoverTest {
  @TempDir Path folder;

  private static void awaitTurningPoint(AppFixture app) {
    app.await("the verdict", () -> app.showing("button.verdict.better") != null);
    app.await("its arrows", () -> !app.session().now().overlay().isEmpty());
    assertThat(app.snapshot().node().move()).hasToString("c7-c10");
  }

  @Test
  void aFinishedReviewIsShownWithAnotherReadingOfItsGame() throws IOException {
    Path file = Files.writeString(folder.resolve("lost.pdn"), ReviewedGames.LOST);
    GameRecord read = RecordFile.open(file).load(0, new RecordReader(TestGames.games())).require();
    Review made = Reviewer.review(read.root().end(), Job.PLAIN, soFar -> {});
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      run(() -> app.parts().features().review.show(made));
      assertThat(app.showing("review")).isNull();
      app.open(file);
      awaitTurningPoint(app);
      app.window().button("button.verdict.reply").click();
      app.await("the reply", () -> app.session().now().preview() != null);
      assertThat(app.snapshot().state().lastMove()).hasToString("f8-f1");
      app.menu("review.learn");
      app.await("the puzzle", () -> app.session().now().presentation() != null);
    }
  }

  @Test
  void anotherLanguageSaysTheSameReviewAgain() throws IOException {
    try (AppFixture app = AppFixture.start(folder.resolve("data"), "outwit")) {
      app.open(Files.writeString(folder.resolve("lost.pdn"), ReviewedGames.LOST));
      app.menu("review.start");
      awaitTurningPoint(app);
      run(() -> app.preferences().set(Setting.LANGUAGE, Setting.LanguageChoice.DE));
      app.await("German", () -> app.frame().getJMenuBar().getMenu(0).getText().equals("Datei"));
      assertThat(app.showing("review.progress")).isNull();
      awaitTurningPoint(app);
      app.window().label("verdict.turning").requireText("Wendepunkt");
      app.window().button("button.review.close").click();
      app.await("the arrows to go", () -> app.session().now().overlay().isEmpty());
    }
  }

  @Test
  void aPluginThatThrowsIsNamedAndTheGameGoesOn() throws IOException {
    Path data = folder.resolve("data");
    ProbeJar.withId("shaky")
        .set("probe.move", "g4-i4")
        .set("probe.play", "throw")
        .writeIn(data.resolve("plugins"));
    try (AppFixture app = AppFixture.start(data, "shaky")) {
      app.play("f4-f1");
      app.menu("review.start");
      app.await("the fault", () -> app.isShowing("The review could not go on"));
      app.awaitNotice("shaky");
      assertThat(app.showing("review.progress")).isNull();
      app.play("d7-d10");
      assertThat(app.snapshot().node().ply()).isEqualTo(2);
    }
  }
}
