package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.present.Briefing;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Lessons, questions and puzzles as a class sees them, without a window. */
class PresentingTest {
  private static final String GAME =
      """
      [Variant "outwit"]
      1. f4-f1 {Down it goes. [%cal Gf1f4] Now Dark.} g4-i4 ({Instead:} 1... d7-d10 {Upwards.}) *
      """;

  private SessionFixture table = SessionFixture.open(Positions.manualExample()).presenting();

  private void present(String text) {
    table = SessionFixture.open(text).presenting();
  }

  private static String bundled(String game, String file) {
    return new String(Library.read(TestGames.game(game), file), StandardCharsets.UTF_8);
  }

  private Briefing briefing() {
    return Briefing.of(table.slides(), Job.PLAIN);
  }

  @Test
  void aClickerAloneGetsThroughAWholeLesson() {
    assertThat(table.clickThrough())
        .startsWith(
            "TITLE How chips stop",
            "CHAPTER The first slide",
            "QUESTION The Light chip on f4 sets off towards f3. Where will it stop?",
            "QUESTION Why does it stop on f1?",
            "ANSWER It stops on f1, because that is the edge of the board.",
            "COMMENT Nothing was in its way.")
        .containsSubsequence(
            "QUESTION May Dark play g4-g5?",
            "DISCUSS What else could stop a chip?",
            "HINT An edge can line a chip up with its corner.",
            "HINT Move the Light chip on e4.",
            "PUZZLE Light plays e4-e10.")
        .last()
        .asString()
        .startsWith("SOLVED");
    assertThat(table.session.isDirty()).isFalse();
  }

  @TestFactory
  Stream<DynamicTest> aClickerGetsThroughEveryBundledLessonAndItsVariations() {
    return TestGames.ids().stream()
        .flatMap(
            game ->
                TestGames.lessons(game).stream()
                    .map(
                        file ->
                            DynamicTest.dynamicTest(
                                game + "/" + file, () -> clickThrough(bundled(game, file)))));
  }

  private void clickThrough(String lesson) {
    present(lesson);
    Set<Node> shown = new HashSet<>();
    table.session.listen(now -> shown.add(now.node()));
    assertThat(table.clickThrough())
        .noneMatch(line -> line.contains("{") || line.startsWith("WRONG"));
    assertThat(table.slides().hasEnded()).isTrue();
    assertThat(table.now().document().records().stream().flatMap(record -> record.nodes().stream()))
        .filteredOn(node -> !node.isMainLine() && !new Chapter(node.record()).isPuzzle())
        .isSubsetOf(shown);
  }

  private void presentLookBeforeYouStep() {
    present(bundled("game44", "lessons/3-kings-and-zones.pdn"));
    table.command(slides -> slides.chapter(4));
  }

  @Test
  void forwardAlonePlaysEachStoredVariationAfterTheMoveThatItReplaces() {
    presentLookBeforeYouStep();
    assertThat(table.clickThrough())
        .startsWith("CHAPTER Look before you step")
        .containsSubsequence(
            "VARIATION What if a5-b4?",
            "COMMENT The pawn must jump the king.",
            "TURN Back to the game, where Red played a5-b6.",
            "COMMENT The king moves out of that line. Check where each jump would land, every turn.",
            "VARIATION What if g7-h8?",
            "COMMENT Black steps to c5, and the king must take the bait.",
            "TURN Back to the game, where Red played b6-c7.");
  }

  @Test
  void aStoredMoveEntersItsVariationAndForwardReturns() {
    presentLookBeforeYouStep();
    table.forwardTo("Is b4 or b6 safer");
    String question = table.said();
    table.click("a5", "b4");
    assertThat(table.said()).startsWith("STEP").contains("a5 to b4");
    assertThat(table.forward()).isEqualTo("COMMENT The pawn must jump the king.");
    assertThat(table.forward()).isEqualTo(question);
    assertThat(table.forward()).isEqualTo("ANSWER Red plays a5-b6.");
    assertThat(table.clickThrough())
        .doesNotContain("VARIATION What if a5-b4?")
        .contains("VARIATION What if g7-h8?");
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void theStoredMainMoveGoesOnWithTheLesson() {
    presentLookBeforeYouStep();
    table.click("a5", "b6");
    assertThat(table.slides().canReturn()).isFalse();
    assertThat(table.forward()).isEqualTo("VARIATION What if a5-b4?");
  }

  @Test
  void aWrongAnswerThatTheAuthorForesawGetsTheAuthorsNote() {
    present("[Lesson \"L\"][Variant \"outwit\"] {[%ask move]} 1. f4-f1 (1. g3-g1 {Too low.}) *");
    table.forwardTo("QUESTION");
    String question = table.said();
    table.click("g3", "g1");
    assertThat(table.forward()).isEqualTo("COMMENT Too low.");
    assertThat(table.forward()).isEqualTo(question);
    table.click("h2", "h1");
    assertThat(table.said()).startsWith("WRONG");
  }

  @Test
  void notesReachTheBriefingAndNoSlide() {
    Set<String> briefed = new HashSet<>();
    for (; !table.slides().hasEnded(); table.forward()) {
      briefing().notes().forEach(note -> briefed.add(note.toString()));
      assertThat(table.said() + table.slide().points()).doesNotContain("three pupils", "Ask how");
    }
    assertThat(briefed).hasSize(2);
  }

  @Test
  void goingBackRetracesAGameAndItsVariations() {
    present(GAME);
    List<String> forwards = table.clickThrough();
    assertThat(forwards).hasSize(9).startsWith("TURN It is Light's turn.");
    for (int i = forwards.size() - 1; i >= 0; i--) {
      assertThat(table.back()).isEqualTo(forwards.get(i));
    }
    assertThat(table.back()).isEqualTo(forwards.get(0));
  }

  @Test
  void variationsInsideVariationsAreToldInOrderBothWays() {
    present(
        "[Lesson \"L\"][Variant \"outwit\"] 1. f4-f1 (1. g3-g1 g4-i4 (1... h3-i3) 2. h2-h1) (1. h2-h1) g4-i4 *");
    List<String> forwards = table.clickThrough();
    assertThat(forwards)
        .filteredOn(line -> !line.startsWith("STEP") && !line.startsWith("MOVE"))
        .containsExactly(
            "TITLE L",
            "VARIATION What if g3-g1?",
            "VARIATION What if h3-i3?",
            "TURN Back to the game, where Dark played g4-i4.",
            "VARIATION What if h2-h1?",
            "TURN Back to the game, where Light played f4-f1.");
    for (int i = forwards.size() - 1; i >= 0; i--) {
      assertThat(table.back()).isEqualTo(forwards.get(i));
    }
  }

  @Test
  void aVariationIsOfferedAndLeadsBack() {
    present(GAME);
    String before = table.command(Presentation::endOfChapter);
    assertThat(table.slide().choices())
        .map(choice -> choice.label().toString())
        .containsExactly("What if d7-d10?");
    assertThat(table.choose(0)).isEqualTo("COMMENT Instead:");
    assertThat(table.forward()).isEqualTo("COMMENT Upwards.");
    assertThat(table.forward()).isEqualTo(before);
  }

  @Test
  void anIdeaInALessonIsExplainedAndLeavesTheRecordAlone() {
    String written = table.written();
    table.click("g3", "g2");
    assertThat(table.said()).startsWith("REFUSED Nothing stops the chip on g2");
    table.click("g3", "g1", "h3", "i3");
    assertThat(table.said()).isEqualTo("STEP Dark slides the chip from h3 to i3.");
    table.forward();
    assertThat(table.forward()).isEqualTo("TURN It is Light's turn.");
    table.session.presenter().escape();
    assertThat(table.said()).isEqualTo("TITLE How chips stop");
    assertThat(table.written()).isEqualTo(written);
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void anIdeaInALessonCanBeKept() {
    table.click("g3", "g1", "h3", "i3");
    table.session.presenter().keep();
    assertThat(table.slides().progress().toString()).startsWith("1... h3-i3");
    assertThat(table.written()).contains("(1. g3-g1 h3-i3)");
    assertThat(table.forward()).isEqualTo("TITLE How chips stop");
  }

  @Test
  void anIdeaThatIsClosedOnStaysOnTheBoard() {
    table.click("g3", "g1", "h3", "i3");
    table.session.presenter().leave();
    assertThat(table.now().presentation()).isNull();
    assertThat(requireNonNull(table.now().preview()).moves()).hasToString("[g3-g1, h3-i3]");
    table.session.editor().keepPreview();
    assertThat(table.written()).contains("(1. g3-g1 h3-i3)");
  }

  @Test
  void anAllianceIsAnnouncedWhereItIsMade() {
    present("[Variant \"game44\"]\n{[%allies black+red]} *");
    assertThat(table.clickThrough()).singleElement().asString().contains("Black and Red");
  }

  @Test
  void aChainOfJumpsIsEnteredHopByHop() {
    present("[Variant \"game44\"]\n[FEN \"black a1:b b2:r d4:y h6:w\"]\n*");
    assertThat(requireNonNull(table.click("a1", "c3").selection()).targets()).hasToString("[e5]");
    table.click("c3");
    assertThat(table.said()).startsWith("REFUSED The move cannot end on c3");
    table.click("a1", "c3", "e5");
    assertThat(table.slide().state().lastMove()).hasToString("a1xc3xe5");
  }

  @Test
  void aSeatIsChosenByPointingAtOneOfItsPiles() {
    present("[Variant \"game44\"]\n[FEN \"black c3:b d4:yr a7:r h8:y\"]\n{[%ask owner c3xe5]} *");
    table.click("h8");
    assertThat(table.said()).startsWith("WRONG Yellow loses the top piece");
    table.click("a7");
    assertThat(table.said()).isEqualTo("RIGHT Red will own d4.");
  }

  @Test
  void aFailedPuzzleNamesTheSlipAndCanBeTakenBack() {
    table.command(slides -> slides.chapter(1));
    assertThat(briefing().key()).hasToString("[Only e4-e10 forces the goal.]");
    table.click("e4", "i4");
    assertThat(table.forward()).isEqualTo("PUZZLE Dark plays d6-i6. You have one move left.");
    table.click("i4", "i5");
    table.later();
    assertThat(table.slide().voice()).isEqualTo(Voice.WRONG);
    assertThat(table.slide().points().toString()).contains("After e4-i4");
    table.back();
    table.back();
    table.click("e4", "e10");
    table.later();
    table.click("e10", "i10");
    assertThat(table.slide().voice()).isEqualTo(Voice.SOLVED);
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void aRefusalInAPuzzleKeepsItsGoalAndItsHintInView() {
    table.command(slides -> slides.chapter(1));
    String puzzle = table.said();
    table.click("e4", "e5");
    assertThat(table.said()).startsWith("REFUSED");
    assertThat(table.slide().points().toString()).contains("Bring the Light chip from e4 home");
    assertThat(table.slide().choices()).map(Answer.Choice::id).containsExactly("hint");
    assertThat(table.forward()).isEqualTo(puzzle);
  }

  @Test
  void aPuzzleThatLeavesTheProjectorStaysHiddenInTheWindow() {
    table.command(slides -> slides.chapter(1));
    table.session.presenter().escape();
    assertThat(table.now().isFullScreen()).isFalse();
    assertThat(table.said()).startsWith("PUZZLE");
    table.session.presenter().escape();
    assertThat(table.now().presentation()).isNull();
    assertThat(table.now().chapter()).isEqualTo(1);
  }

  private void drill(State state, String attempt) {
    Question question =
        Question.of(Question.Kind.LEGAL, state, Positions.path(state, attempt), null, "");
    table.session.presenter().drill(Text.verbatim("Practice"), () -> number -> question);
  }

  @Test
  void aDrillCountsOnlyWhatIsRightFirstTime() {
    drill(Positions.of("outwit", ""), "f4-f2");
    table.choose(1);
    table.forward();
    table.choose(0);
    table.choose(1);
    IntStream.range(0, 3).forEach(press -> table.forward());
    assertThat(table.slides().progress().toString()).contains("Question 4", "1 of 3");
  }

  @Test
  void aMoveTriedInADrillNeverReachesTheGame() {
    table = SessionFixture.of("outwit", "");
    drill(Positions.of("outwit", "light e4:l d6:d"), "e4-e2");
    String question = table.said();
    table.click("e4", "e1");
    assertThat(table.said()).isEqualTo("STEP Light slides the chip from e4 to e1.");
    assertThat(table.slides().canKeep()).isFalse();
    assertThat(table.back()).isEqualTo("STEP Light slides the chip from e4 to e1.");
    assertThat(table.back()).isEqualTo(question);
    table.click("e4", "e1");
    table.session.presenter().leave();
    assertThat(table.now().position()).isEqualTo(table.now().record().start().position());
    assertThat(table.session.isDirty()).isFalse();
  }

  @Test
  void aBrokenQuestionIsLeftOutAndToldToTheTeacher() {
    present("[Variant \"outwit\"]\n{[%ask stop f4-f2]} *");
    assertThat(briefing().notes().toString()).contains("needs a legal move");
    assertThat(table.clickThrough()).containsExactly("TURN It is Light's turn.");
  }
}
