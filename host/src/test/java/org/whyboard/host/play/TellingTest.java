package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.scene.Overlay;
import org.whyboard.rules.Step;

/** How much the slides say, and that they say it once. */
class TellingTest {
  private static final String OUTWIT = "[Lesson \"L\"][Variant \"outwit\"]";
  private static final String KNOWN = OUTWIT + "[Known \"slide, Stop-Edge\"]";
  private static final String MOVES = " 1. f4-f1 g4-i4 {Sideways.} 2. g3-g1 *";
  private static final String PUZZLE =
      """
      [Variant "outwit"][FEN "light e4:l g4:d"][Goal "win moves=2"]
      1. e4-e10 {Up.} (1. e4-f4 {Blocked.}) g4-a4 2. e10-i10 {Home.} 1-0
      """;

  private SessionFixture table;

  private List<String> slides(String text) {
    table = SessionFixture.open(text).presenting();
    List<String> heard = new ArrayList<>(table.clickThrough());
    heard.remove("TITLE L");
    return heard;
  }

  private void presentAt(String text, String words) {
    table = SessionFixture.open(text).presenting();
    table.forwardTo(words);
  }

  @Test
  void aRuleIsExplainedWhenItFirstActsAndThenOnlyPlayed() {
    assertThat(slides(OUTWIT + MOVES))
        .containsExactly(
            "STEP Light slides the chip from f4 to f1.",
            "STEP It stops on f1, because that is the edge of the board.",
            "COMMENT Sideways.",
            "MOVE Light plays g3-g1.");
  }

  @Test
  void rulesOfEarlierLessonsAndChaptersAreNotExplainedAgain() {
    assertThat(slides(KNOWN + MOVES)).noneMatch(said -> said.startsWith("STEP"));
    assertThat(slides(OUTWIT + MOVES + "\n" + OUTWIT + MOVES))
        .filteredOn(said -> said.startsWith("STEP"))
        .hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"steps, 6", "new, 2", "notes, 0"})
  void aLessonOrItsTeacherChoosesHowMuchIsSaid(String detail, int steps) {
    List<String> byLesson = slides(OUTWIT + "[Explain \"" + detail + "\"]" + MOVES);
    assertThat(byLesson).filteredOn(said -> said.startsWith("STEP")).hasSize(steps);

    table = SessionFixture.open(OUTWIT + "[Explain \"steps\"]" + MOVES).presenting();
    table.session.presenter().setDetail(Detail.of(detail));
    table.forward();
    assertThat(table.clickThrough()).isEqualTo(byLesson);
  }

  @Test
  void anAuthorCanHaveOneMoveSpelledOut() {
    assertThat(slides(KNOWN + " 1. f4-f1 g4-i4 {[%explain steps]} *"))
        .containsExactly(
            "MOVE Light plays f4-f1.",
            "STEP Dark slides the chip from g4 to i4.",
            "STEP It stops on i4, because that is the edge of the board.");
  }

  @Test
  void aMoveThatBackfiresIsExplainedThoughItsRuleIsKnownAndAbsentSeatsAreNot() {
    assertThat(
            slides(
                """
                [Lesson "L"][Variant "game44"][Known "step death-landing"]
                [FEN "black c3:B g1:b h8:w"] 1. c3-d4 *
                """))
        .singleElement()
        .asString()
        .contains("zone of death");
  }

  @Test
  void theBoardPlaysEveryStepOnceHoweverLittleIsSaid() {
    table =
        SessionFixture.open(
                """
                [Lesson "L"][Variant "game44"][Pace "round"][FEN "black c1:b d2:r f4:y f6:w a7:r d8:y h6:w"]
                1. c1xe3xg5xe7 a7-b6 d8xf6 {Freed.} h6-g5 *
                """)
            .presenting();
    List<String> played = new ArrayList<>();
    table.session.listen(now -> now.freshSteps().forEach(step -> played.add(step.toString())));
    table.clickThrough();
    assertThat(table.now().record().mainLine()).hasSize(4);
    assertThat(played)
        .isEqualTo(
            table.now().record().mainLine().stream()
                .flatMap(node -> node.replay().steps().stream())
                .map(Step::toString)
                .toList());
  }

  @Test
  void theFullExplanationIsOneTapAwayAndLeadsBack() {
    presentAt(KNOWN + MOVES, "Sideways.");
    assertThat(table.command(Presentation::explain)).endsWith("from g4 to i4.");
    assertThat(table.slides().canExplain()).isFalse();
    assertThat(table.forward()).startsWith("STEP It stops on i4");
    assertThat(table.forward()).isEqualTo("COMMENT Sideways.");
  }

  @Test
  void anExplanationReturnsToTheVariationThatItWasAskedIn() {
    presentAt(KNOWN + " 1. f4-f1 (1. g3-g1 {Low.} g4-i4) *", "f4-f1");
    assertThat(table.choose(0)).isEqualTo("COMMENT Low.");
    table.command(Presentation::explain);
    assertThat(table.command(Presentation::returned)).isEqualTo("COMMENT Low.");
    assertThat(table.forward()).isEqualTo("MOVE Dark plays g4-i4.");
  }

  @Test
  void quietMovesCanShareAPressBothWays() {
    List<String> forwards =
        slides(KNOWN + "[Pace \"round\"] 1. f4-f1 g4-i4 2. g3-g1 {Low.} h3-i3 *");
    assertThat(forwards)
        .containsExactly(
            "MOVE Light plays f4-f1. Dark plays g4-i4.", "COMMENT Low.", "MOVE Dark plays h3-i3.");
    assertThat(List.of(table.back(), table.back(), table.back(), table.back()))
        .containsExactly(forwards.get(2), forwards.get(1), forwards.get(0), "TITLE L");
  }

  @ParameterizedTest
  @CsvSource({"'', Dark plays", "{Both.}, Both."})
  void aRoundShowsThePathOfEachOfItsMoves(String comment, String words) {
    presentAt(KNOWN + "[Pace \"round\"] 1. f4-f1 g4-i4 " + comment + " *", words);
    assertThat(table.slide().scene().overlays())
        .filteredOn(Overlay.Trail.class::isInstance)
        .hasSize(2);
  }

  @Test
  void anAnswerPlaysItsMoveAndNothingFollowsThatSaysItAgain() {
    assertThat(slides(KNOWN + " {[%ask stop]} 1. f4-f1 g4-i4 *"))
        .containsExactly(
            "QUESTION The Light chip on f4 sets off towards f3. Where will it stop?",
            "ANSWER It stops on f1, because that is the edge of the board.",
            "MOVE Dark plays g4-i4.");
  }

  @Test
  void anAnswerDoesNotPlayAMoveThatALaterQuestionAsksAbout() {
    presentAt(
        "[Variant \"game44\"][FEN \"black c3:b d4:ry a7:r h8:w\"]"
            + "{[%ask legal c3xe5] [%ask owner]} 1. c3xe5 *",
        "ANSWER Yes");
    assertThat(table.now().position()).isEqualTo(table.now().record().start().position());
    assertThat(table.slide().points()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"f4-f1, yes", "f4-f2, no"})
  void aRevealKeepsTheChoicesAndMarksTheRightOne(String move, String right) {
    presentAt(OUTWIT + " {[%ask legal " + move + "]} *", "ANSWER");
    assertThat(table.slide().choices()).map(Answer.Choice::id).containsExactly("yes", "no");
    assertThat(((Extra.RightChoice) table.slide().extra()).choice().id()).isEqualTo(right);
    String revealed = table.said();
    assertThat(table.choose(0)).isEqualTo(revealed);
  }

  @Test
  void forwardShowsADiscussionsAnswerButNeverATeachersNote() {
    assertThat(
            slides(
                OUTWIT
                    + " {[%discuss Why?] [%answer So.] [%note Hush.] [%discuss How?] [%note Shh.]} *"))
        .containsExactly("DISCUSS Why?", "ANSWER So.", "DISCUSS How?");
  }

  @Test
  void anActivityHasAllItsInstructionsAndItsTimeOnOneSlide() {
    assertThat(
            slides(
                OUTWIT
                    + "[Event \"Race\"][Kind \"activity\"][Minutes \"14\"] {Set up. Play. Swap.} *"))
        .containsExactly("ACTIVITY Race");
    table.back();
    assertThat(table.slide().points()).hasToString("[Set up., Play., Swap.]");
    assertThat(table.slide().extra()).isEqualTo(new Extra.Timer(14));
  }

  @ParameterizedTest
  @CsvSource({"[%aim Slide.] [%recap It slides.], [It slides.]", "[%aim Slide.], [Slide.]"})
  void aLessonEndsOnItsRecapOrElseItsAims(String commands, String points) {
    slides(OUTWIT + " {" + commands + "} *");
    assertThat(table.slide().voice()).isEqualTo(Voice.RECAP);
    assertThat(table.slide().points()).hasToString(points);
  }

  @Test
  void aSolvedPuzzleIsSummedUpAndNotPlayedAgain() {
    presentAt(PUZZLE, "SOLVED");
    assertThat(table.now().state().previous().lastMove()).hasToString("g4-a4");
    assertThat(table.forward()).isEqualTo("COMMENT Why it works");
    assertThat(table.slide().points())
        .hasToString("[1. e4-e10: Up., 2. e10-i10: Home., Instead, 1. e4-f4: Blocked.]");
    assertThat(table.back()).startsWith("PUZZLE");
  }

  @Test
  void aQuestionOnASolutionIsStillAsked() {
    assertThat(slides(PUZZLE.replace("{Up.}", "{[%discuss And now?]}")))
        .contains("DISCUSS And now?", "COMMENT Home.");
  }

  @Test
  void theHintButtonTellsTheMoveThatForwardWouldPlay() {
    presentAt(PUZZLE, "HINT Move");
    table.session.presenter().command(Presentation::hint);
    assertThat(table.said()).isEqualTo("HINT Play e4-e10.");
    assertThat(table.forward()).isEqualTo("PUZZLE Light plays e4-e10.");
  }
}
