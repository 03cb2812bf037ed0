package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** A show without its window. */
class ShowTest {
  private static final String GAME =
      """
      [Variant "outwit"]
      1. f4-f1 {Down it goes. [%cal Gf1f4] Now Dark.} g4-i4 ({Instead:} 1... d7-d10 {Upwards.}) *
      """;

  private Show show = open(Positions.manualExample());

  private static Show open(String text) {
    Lesson lesson = Positions.lesson(text);
    Node start = lesson.chapters().get(0).record().root();
    return Show.of(Tour.at(new Script(lesson, () -> false), 0, start), Text.verbatim("Game"));
  }

  private String said() {
    return show.slide().voice() + " " + show.slide().sentence();
  }

  private List<String> clickThrough() {
    List<String> heard = new ArrayList<>();
    for (; !show.ended() && heard.size() < 2000; show = show.next()) {
      heard.add(said());
    }
    return heard;
  }

  private void touch(String... cells) {
    for (String cell : cells) {
      show = show.touch(show.slide().scene().board().cell(cell));
    }
  }

  private void advanceTo(Voice voice) {
    for (int i = 0; i < 100 && show.slide().voice() != voice; i++) {
      show = show.next();
    }
    assertThat(show.slide().voice()).isEqualTo(voice);
  }

  @Test
  void aClickerAloneGetsThroughAWholeLesson() {
    assertThat(clickThrough())
        .startsWith(
            "TITLE How chips stop",
            "CHAPTER The first slide",
            "COMMENT A chip slides in a straight line.",
            "COMMENT It cannot choose where to stop.",
            "QUESTION The Light chip on f4 sets off towards f3. Where will it stop?",
            "ANSWER It stops on f1.",
            "QUESTION Why does it stop on f1?")
        .containsOnlyOnce("STEP Light slides the chip from f4 to f1.")
        .containsSubsequence(
            "QUESTION May Dark play g4-g5?",
            "DISCUSS What else could stop a chip?",
            "HINT An edge can line a chip up with its corner.",
            "HINT Move the Light chip on e4.",
            "HINT Play e4-e10.",
            "TURN Light plays e4-e10.")
        .last()
        .asString()
        .startsWith("SOLVED");
  }

  @TestFactory
  Stream<DynamicTest> aClickerGetsThroughEveryBundledLesson() {
    return TestGames.ids().stream()
        .map(TestGames::game)
        .flatMap(
            game ->
                Library.files(game).stream()
                    .filter(file -> file.startsWith("lessons/"))
                    .map(
                        file ->
                            DynamicTest.dynamicTest(
                                game.id() + "/" + file, () -> present(Library.read(game, file)))));
  }

  private void present(byte[] file) {
    show = open(new String(file, StandardCharsets.UTF_8));
    assertThat(clickThrough()).noneMatch(line -> line.contains("{") || line.startsWith("WRONG"));
    assertThat(show.ended()).isTrue();
  }

  @Test
  void notesReachTheBriefingAndNoSlide() {
    Set<String> briefed = new HashSet<>();
    for (; !show.ended(); show = show.next()) {
      Briefing.of(show).notes().forEach(note -> briefed.add(note.toString()));
      assertThat(said() + show.slide().points()).doesNotContain("three pupils", "Ask how");
    }
    assertThat(briefed).hasSize(2);
  }

  @Test
  void goingBackRetracesAPlainGame() {
    show = open(GAME);
    List<String> forwards = clickThrough();
    assertThat(forwards).hasSize(7).startsWith("TURN It is Light's turn.");
    for (int i = forwards.size() - 1; i >= 0; i--) {
      show = show.back();
      assertThat(said()).isEqualTo(forwards.get(i));
    }
    assertThat(show.back().slide()).isEqualTo(show.slide());
  }

  @Test
  void aVariationIsOfferedAndLeadsBack() {
    show = open(GAME).endOfChapter();
    String before = said();
    assertThat(show.slide().choices())
        .map(choice -> choice.label().toString())
        .containsExactly("What if d7-d10?");
    show = show.choose(0);
    assertThat(said()).isEqualTo("COMMENT Instead:");
    show = show.next().next().next();
    assertThat(said()).isEqualTo("COMMENT Upwards.");
    show = show.next();
    assertThat(said()).isEqualTo(before);
  }

  @Test
  void anIdeaIsExplainedAndLeavesTheRecordAlone() {
    GameRecord record = requireNonNull(show.tour()).node().record();
    String written = RecordWriter.write(record);
    touch("g3", "g2");
    assertThat(said()).startsWith("REFUSED Nothing stops the chip on g2");
    touch("g3", "g1", "h3", "i3");
    assertThat(said()).isEqualTo("STEP Dark slides the chip from h3 to i3.");
    show = show.escape();
    assertThat(said()).isEqualTo("TITLE How chips stop");
    assertThat(RecordWriter.write(record)).isEqualTo(written);
  }

  @Test
  void anAllianceIsAnnouncedWhereItIsMade() {
    show = open("[Variant \"game44\"]\n{[%allies black+red]} *");
    assertThat(clickThrough()).singleElement().asString().contains("Black and Red");
  }

  @Test
  void aChainOfJumpsIsEnteredHopByHop() {
    show = open("[Variant \"game44\"]\n[FEN \"black a1:b b2:r d4:y h6:w\"]\n*");
    touch("a1", "c3");
    assertThat(requireNonNull(show.held()).targets()).hasToString("[e5]");
    touch("c3");
    assertThat(said()).startsWith("REFUSED The move cannot end on c3");
    touch("a1", "c3", "e5");
    assertThat(show.slide().state().lastMove()).hasToString("a1xc3xe5");
  }

  @Test
  void aSeatIsChosenByPointingAtOneOfItsPiles() {
    show =
        open("[Variant \"game44\"]\n[FEN \"black c3:b d4:yr a7:r h8:y\"]\n{[%ask owner c3xe5]} *");
    touch("h8");
    assertThat(said()).startsWith("WRONG Yellow loses the top piece");
    touch("a7");
    assertThat(said()).isEqualTo("RIGHT Red will own d4.");
  }

  @Test
  void aFailedPuzzleNamesTheSlipAndCanBeTakenBack() {
    show = show.chapter(1);
    assertThat(Briefing.of(show).key()).hasToString("[Only e4-e10 forces the goal.]");
    touch("e4", "i4");
    show = show.next();
    assertThat(said()).isEqualTo("PUZZLE Dark plays d6-i6. You have one move left.");
    touch("i4", "i5");
    advanceTo(Voice.WRONG);
    assertThat(show.slide().points().toString()).contains("After e4-i4");
    show = show.back().back();
    touch("e4", "e10");
    show = show.next();
    touch("e10", "i10");
    assertThat(show.slide().voice()).isEqualTo(Voice.SOLVED);
  }

  @Test
  void aDrillCountsOnlyWhatIsRightFirstTime() {
    State start = Positions.of("outwit", "");
    Question question =
        Question.of(Question.Kind.LEGAL, start, Positions.path(start, "f4-f2"), null, "");
    show = Show.of(Drill.of(number -> question), Text.verbatim("Practice"));
    show = show.choose(1).next().next().choose(0).choose(1).next().next().next().next().next();
    assertThat(Cue.of(show).progress().toString()).contains("Question 4", "1 of 3");
  }

  @Test
  void aBrokenQuestionIsLeftOutAndToldToTheTeacher() {
    show = open("[Variant \"outwit\"]\n{[%ask stop f4-f2]} *");
    assertThat(Briefing.of(show).notes().toString()).contains("needs a legal move");
    assertThat(clickThrough()).containsExactly("TURN It is Light's turn.");
  }
}
