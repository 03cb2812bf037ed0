package org.whyboard.host.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.testing.TestGames;

class LessonTabTest {
  private final Pupil pupil =
      Pupil.at(
          """
          [Lesson "Slides"] [Variant "outwit"] [FEN "light c5:l e7:d"]
          {[%ask legal c5-g5]} 1. c5-i5 {[%ask stop]} e7-e1 *

          [Lesson "Slides"] [Variant "outwit"] [FEN "light e4:l g4:d"] [Goal "win moves=2"]
          {[%hint Go up.]} 1. e4-e10 g4-a4 2. e10-i10 {Home.} 1-0

          [Lesson "Slides"] [Event "The end"] [Variant "outwit"] {Well done.} *""");

  @Test
  void pressingOnStopsAtAQuestion() {
    pupil.rushes("forward", "forward", "forward", "forward");
    assertThat(pupil.text("slide.voice")).isEqualTo("question");
    assertThat(pupil.buttons()).contains("reveal").doesNotContain("forward");
    assertThat(pupil.does("reveal").text("slide.voice")).isEqualTo("answer");
    assertThat(pupil.text("work.done") + " " + pupil.text("work.right")).isEqualTo("1 0");
  }

  @Test
  void theBoardDoesNotAnswerAQuestionThatHasChoices() {
    pupil.does("forward").taps("c5", "g5");
    assertThat(pupil.text("slide.voice")).isEqualTo("question");
    assertThat(pupil.text("status.details")).isEqualTo("Choose one of the answers first.");
    assertThat(pupil.chooses("No").text("slide.voice")).isEqualTo("right");
    assertThat(pupil.text("status.details")).isEmpty();
  }

  @Test
  void opensLaterAtTheQuestionThatWasWaiting() {
    pupil.does("forward").chooses("No").does("forward", "forward", "forward", "forward", "forward");
    Pupil later = pupil.later();
    assertThat(later.text("slide.sentence")).isEqualTo(pupil.text("slide.sentence")).contains("e7");
    assertThat(later.text("work.right")).isEqualTo("1");
  }

  @Test
  void backingOutOfAChapterDoesNotPassOpenQuestions() {
    pupil.does("chapter 1", "back");
    assertThat(pupil.pieces()).containsExactlyInAnyOrder("c5", "e7");
  }

  @Test
  void aPuzzleShowsItsMoveOnlyAfterItsHints() {
    pupil.does("chapter 1", "forward", "reveal");
    assertThat(pupil.text("slide.voice")).isEqualTo("puzzle");
    assertThat(pupil.chooses("Hint").text("slide.sentence")).isEqualTo("Go up.");
    assertThat(pupil.chooses("Hint").chooses("Hint").text("slide.sentence")).contains("e4-e10");
    assertThat(pupil.does("reveal").pieces()).contains("e10");
    assertThat(pupil.taps("e10", "i10").text("slide.voice")).isEqualTo("solved");
  }

  @Test
  void aPuzzleOpensLaterAtItsStartEvenFromItsSolution() {
    pupil.does("chapter 1").taps("e4", "e10", "e10", "i10").does("forward");
    assertThat(pupil.text("slide.points")).contains("Home.");
    assertThat(pupil.later().pieces()).containsExactlyInAnyOrder("e4", "g4");
  }

  @Test
  void aPuzzleCanBeSkipped() {
    assertThat(pupil.does("chapter 1", "skip").text("slide.sentence")).isEqualTo("The end");
    assertThat(pupil.text("work.done")).isEqualTo("0");
  }

  @Test
  void theComputerCannotBeGivenAPositionThatIsBeingAsked() {
    pupil.does("chapter 1", "view play");
    assertThat(pupil.text("play.here")).isEqualTo("false");
    assertThat(pupil.does("new easy light here").pieces()).hasSize(18);
  }

  @Test
  void anActivitysPositionCanBePlayedWithAFriend() {
    Pupil pair = Pupil.atLibrary("outwit", "lessons/1-slide-and-stop.pdn").does("chapter 5");
    pair.does(pair.all("buttons.action").get(pair.all("buttons.label").indexOf("Play from here")));
    assertThat(pair.text("view")).isEqualTo("play");
    assertThat(pair.taps("f4", "f1").pieces()).hasSize(6).contains("f1");
  }

  static Stream<Arguments> lessons() {
    return TestGames.ids().stream()
        .flatMap(id -> TestGames.lessons(id).stream().map(file -> Arguments.of(id, file)));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void askingForEveryAnswerGetsThroughALesson(String game, String file) {
    Pupil idle = Pupil.atLibrary(game, file).does("motion off");
    for (int presses = 0; presses < 300 && !idle.buttons().contains("view work"); presses++) {
      List<String> buttons = idle.buttons();
      idle.does(
          Stream.of("forward", "reveal").filter(buttons::contains).findFirst().orElse("choice 0"));
    }
    assertThat(idle.buttons()).contains("view work");
    assertThat(idle.text("work.done")).isEqualTo(idle.text("work.total"));
    assertThat(idle.text("work.right")).isEqualTo("0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"outwit", "game44", "morris", "reversi"})
  void randomPressesAlwaysLeaveAScreenThatCanBeOpenedAgain(String game) {
    Random random = new Random(1);
    Pupil wild = Pupil.atLibrary(game, TestGames.lessons(game).get(0)).does("motion off");
    List<String> odd =
        List.of("put-back", "move 1", "step 9", "choice 7", "chapter 99", "new easy x here", "?");
    for (int press = 1; press <= 600; press++) {
      List<String> actions =
          switch (random.nextInt(8)) {
            case 0 -> odd;
            case 1 -> wild.all(random.nextInt(4) == 0 ? "tabs.action" : "chapters.action");
            case 2 -> wild.all("slide.choices.action");
            case 3 -> wild.pieces().stream().map(cell -> "cell " + cell).toList();
            case 4 -> wild.all("board.cells.name").stream().map(cell -> "cell " + cell).toList();
            default -> wild.all("buttons.action");
          };
      wild.does(actions.isEmpty() ? "forward" : actions.get(random.nextInt(actions.size())));
      assertThat(wild.text("acted")).isEqualTo(String.valueOf(press + 2));
    }
    assertThat(wild.later().text("work.summary")).isEqualTo(wild.text("work.summary"));
  }
}
