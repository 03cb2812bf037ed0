package org.whyboard.host.homework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.homework.Pupil.LESSON;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;

class HomeworkTest {
  private final Pupil pupil = new Pupil(LESSON);

  private static List<String> labels(Pupil pupil) {
    return pupil.homework.tasks().stream().map(task -> task.id() + " " + task.label()).toList();
  }

  private String puzzle() {
    return pupil.results().get(4);
  }

  @Test
  void theTasksAreWhatTheSlidesAsk() {
    assertThat(labels(pupil))
        .containsExactly(
            "1.1 Where will it stop?",
            "1.2 Why does it stop there?",
            "1.3 Is this move allowed?",
            "1.4 Find the move",
            "2.1 Puzzle: Home in two");
    assertThat(pupil.results()).containsOnly("none");
    assertThat(pupil.asking()).isNull();
  }

  @Test
  void aKnownRuleIsNotAskedAboutAndAFaultyQuestionIsNoTask() {
    String lesson =
        LESSON
            .replace("[Event \"Sliding\"]", "[Known \"slide stop-edge\"]")
            .replace("[%ask legal", "[%ask stop a1-a2] [%ask legal");
    Pupil other = new Pupil(lesson).at("1.1").tap("f1").at("1.2").choose("no");
    assertThat(other.results()).containsExactly("right", "right", "none", "none");
  }

  @Test
  void aQuestionInAVariationComesWhereTheSlidesPlayIt() {
    Pupil other = new Pupil(LESSON.replace("Too far down.", "[%ask legal f1-f2]"));
    assertThat(labels(other).get(4)).isEqualTo("1.5 Is this move allowed?");
    assertThat(other.at("1.5").choose("no").results().get(4)).isEqualTo("right");
  }

  @Test
  void notesEachWayOfAnswering() {
    assertThat(Pupil.perfect().results()).containsOnly("right");
    assertThat(Pupil.patchy().results())
        .containsExactly("helped", "shown", "right", "wrong", "none");
  }

  @Test
  void aWrongMoveThatTheAuthorForesawIsATryToo() {
    Pupil other = Pupil.patchy();
    assertThat(other.asking()).isNull();
    other.command(Presentation::returned).tap("g4", "i4");
    assertThat(other.results().get(3)).isEqualTo("helped");
    assertThat(other.handIn("")).containsSubsequence("[%given e6-b3]", "[%given g4-i4]");
  }

  @Test
  void goingBackChangesNoResult() {
    pupil.at("1.1").forward().back().tap("f1");
    pupil.at("1.2").choose("stop-edge").back().forward();
    pupil.at("1.3").choose("yes").back().choose("no");
    assertThat(pupil.results()).startsWith("shown", "right", "helped");
  }

  @Test
  void skippingToTheMoveShowsItsAnswerAndLeavingTheChapterDoesNot() {
    pupil.at("1.1").chapter(1);
    assertThat(pupil.results()).containsOnly("none");
    pupil.chapter(0).at("1.1").command(Presentation::nextMove);
    assertThat(pupil.chapter(0).at("1.1").tap("f1").results()).startsWith("shown", "shown", "none");
  }

  @Test
  void aPuzzleKeepsEveryLineThatWasTried() {
    pupil.chapter(1).at("2.1").tap("e4", "i4");
    assertThat(puzzle()).isEqualTo("wrong");
    pupil.choose("take-back").solve();
    assertThat(puzzle()).isEqualTo("helped");
    assertThat(pupil.handIn("")).contains("1. e4-e10", "(1. e4-i4");
  }

  @Test
  void takingAGoodMoveBackAndPlayingItAgainIsOneTry() {
    pupil.chapter(1).at("2.1").tap("e4", "e10").choose("take-back").solve();
    assertThat(puzzle()).isEqualTo("right");
    pupil.choose("restart").choose("hint").tap("e4", "i4");
    assertThat(puzzle()).isEqualTo("right");
  }

  @Test
  void aHintIsHelpAndReadingItAgainIsNoMore() {
    pupil.chapter(1).at("2.1").choose("hint").back().choose("hint").choose("hint").solve();
    assertThat(puzzle()).isEqualTo("helped");
    assertThat(pupil.handIn("")).contains("[%hints 2]");
  }

  @Test
  void aMoveThatIsToldOrPlayedIsShown() {
    pupil.chapter(1).at("2.1").choose("hint").choose("hint").choose("hint");
    assertThat(puzzle()).isEqualTo("shown");
    while (pupil.slide().voice() != Voice.SOLVED) {
      pupil.forward();
    }
    assertThat(pupil.handIn("")).contains("[%shown 2]");
    assertThat(pupil.choose("restart").solve().results().get(4)).isEqualTo("shown");
  }

  @Test
  void skippingToAPuzzlesNotesShowsItsSolution() {
    pupil.chapter(1).at("2.1").command(Presentation::nextMove).chapter(1).at("2.1").solve();
    assertThat(puzzle()).isEqualTo("shown");
  }

  @Test
  void savedWorkCarriesOn() {
    Pupil before = Pupil.patchy().chapter(1).at("2.1").choose("hint").tap("e4", "i4");
    pupil.homework.restore(before.homework.saved());
    assertThat(pupil.handIn("Ann")).isEqualTo(before.handIn("Ann"));
    assertThat(pupil.chapter(1).at("2.1").solve().results()).endsWith("wrong", "helped");
    pupil.homework.restore("");
    assertThat(pupil.results()).containsOnly("none");
  }

  @Test
  void damagedSavesAndOtherLessonsAreIgnored() {
    String saved = Pupil.perfect().homework.saved();
    for (int at = 0; at < saved.length(); at++) {
      for (String damage : List.of("", ",", "-", "z", "é", ";")) {
        pupil.homework.restore(saved.substring(0, at) + damage + saved.substring(at + 1));
        assertThat(Pupil.read(pupil.handIn("Ann"))).isNotEmpty();
      }
    }
    Pupil other = new Pupil(LESSON.replace("g4-h4", "g4-g3"));
    other.homework.restore(saved);
    assertThat(other.results()).containsOnly("none");
  }

  @Test
  void sixtyTasksFitWhatALearningPlatformKeepsHoweverManyTriesTheyTook() {
    String lesson =
        "[Lesson \"L\"][Variant \"outwit\"][Explain \"notes\"] {[%ask stop f4-f1]} *\n\n";
    Pupil busy = new Pupil(lesson.repeat(60));
    Random random = new Random(1);
    for (Task task : busy.homework.tasks()) {
      busy.at(task.id());
      random
          .ints(20, 2, 11)
          .forEach(rank -> busy.tap("abcdefghi".charAt(random.nextInt(9)) + "" + rank));
      busy.solve();
    }
    Pupil later = new Pupil(lesson.repeat(60));
    later.homework.restore(busy.homework.saved());
    assertThat(busy.homework.saved()).hasSizeLessThanOrEqualTo(3000);
    assertThat(later.results()).hasSize(60).containsOnly("helped");
  }

  @Test
  void aHandInIsAnOrdinaryFileWithNoVerdictAndNoAnswerToWhatWasNotBegun() {
    String text = pupil.at("1.1").tap("f3").handIn("Zoë \"Z\" {]");
    assertThat(new RecordReader(TestGames.games()).read(text))
        .hasSize(2)
        .allMatch(reading -> reading.problems().isEmpty())
        .allMatch(reading -> "Zoë \"Z\" {]".equals(reading.require().tag("Pupil")));
    assertThat(text).contains("[Event \"Stops\"]", "Puzzle: Home in two", "[%given f3]");
    assertThat(text).doesNotContain("stop-edge", "i4", "h4", "e10", "wrong", "right");
  }

  @Test
  void aLaterQuestionDoesNotCarryTheMovesBeforeIt() {
    assertThat(Pupil.perfect().handIn("")).doesNotContain("1. f4-f1");
  }

  @Test
  void gamesFollowUnderThePupilsNameAndAreNotChanged() {
    GameRecord game = Pupil.read("[Variant \"outwit\"] f4-f1 *").get(0);
    List<GameRecord> records = Pupil.read(Pupil.perfect().handIn(" Ann ", game));
    assertThat(records).hasSize(7).allMatch(record -> "Ann".equals(record.tag("Pupil")));
    assertThat(records.get(6).mainLine()).hasSize(1);
    assertThat(game.tag("Pupil")).isNull();
    assertThat(Pupil.read(new Pupil("[Variant \"outwit\"] *").handIn("Ann", game))).hasSize(1);
  }
}
