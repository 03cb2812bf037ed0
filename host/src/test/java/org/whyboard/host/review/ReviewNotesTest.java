package org.whyboard.host.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.review.Reviewed.LOST;
import static org.whyboard.host.review.Reviewed.THREAT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.export.GameBook;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.PrintOptions;
import org.whyboard.host.export.Samples;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Text;

class ReviewNotesTest {
  private static final String PEOPLES =
      THREAT
          + """
          [Club "Year 5"]
          {Ann's game.} 18. c7-c10!? $14 {Too hasty [%clk 0:10] [%note Ask why.] [%csl Rc7]}
          (18. g3-g10 {Or this?}) {Back to the game.} f8-f1 19. h9-g9 f1-c1 {Well done, Ben.} 0-1
          """;

  private static GameRecord copy(String text) {
    return ReviewNotes.copy(Reviewed.of(text));
  }

  private static String again(GameRecord record) {
    return RecordWriter.write(copy(RecordWriter.write(record)));
  }

  /** Returns a record as a review that found nothing, and says nothing, would leave it. */
  private static String withoutNotes(String text) {
    Node root = Reviewed.clean(text).get(0).root();
    return RecordWriter.write(
        ReviewNotes.copy(new Review(List.of(root), List.of(), List.of(), null, 0, 0)));
  }

  private static Node variation(GameRecord record, String move) {
    return record.root().children().stream()
        .filter(node -> move.equals(String.valueOf(node.move())))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aVerdictBecomesAMarkACommentAndAVariationInACopy() {
    Review review = Reviewed.of(LOST);
    String original = RecordWriter.write(review.nodes().get(0).record());
    Verdict verdict = review.verdicts().get(0);

    GameRecord copy = Reviewed.clean(RecordWriter.write(ReviewNotes.copy(review))).get(0);

    assertThat(copy.at(1).sign()).isEqualTo(verdict.mark());
    assertThat(copy.at(1).comment())
        .startsWith("Computer, proved: " + verdict.headline())
        .contains(verdict.statements().stream().map(one -> one.text().toString()).toList());
    Node better = variation(copy, "h7-d7");
    assertThat(better.comment()).isEqualTo("Computer: This is better than c7-c10.");
    assertThat(better.end().path()).map(Node::move).hasToString(verdict.better().moves() + "");
    assertThat(copy.root().comment()).as("the start, which must not tell the end").isEmpty();
    assertThat(copy.root().end().comment()).contains(review.summary().get(0).toString());
    assertThat(RecordWriter.write(review.nodes().get(0).record())).isEqualTo(original);
  }

  @Test
  void eachChangeBetweenProvedAndEstimatedHasItsLabel() {
    Verdict real = Reviewed.of(LOST).verdicts().get(0);
    List<Statement> statements =
        List.of(
            new Statement(Statement.Kind.CAUSE, true, Text.verbatim("One.")),
            new Statement(Statement.Kind.COST, false, Text.verbatim("Two.")),
            new Statement(Statement.Kind.OUTLOOK, false, Text.verbatim("Three.")));
    Verdict mixed =
        new Verdict(
            Verdict.Kind.SEEMS_WORSE,
            "?",
            Text.verbatim("Slow"),
            statements,
            List.of(),
            real.line(),
            real.better(),
            real.goodMoves(),
            0,
            0.2);

    assertThat(new ComputerNote().verdict(mixed).words().split("\n\n"))
        .containsExactly(
            "Computer, only estimated: Slow.",
            "Computer, proved: One.",
            "Computer, only estimated: Two. Three.");
  }

  @Test
  void whatPeopleWroteStaysAndComesFirst() {
    GameRecord copy = copy(PEOPLES);
    String saved = RecordWriter.write(copy);

    assertThat(copy.at(1).sign()).isEqualTo("!?");
    assertThat(copy.at(1).comment()).startsWith("Too hasty Back to the game.\n\nComputer, proved");
    assertThat(saved).contains("{Too hasty [%clk 0:10] [%note Ask why.] [%csl Rc7]}");
    assertThat(copy.root().children()).map(Node::move).hasToString("[c7-c10, g3-g10, h7-d7]");
    assertThat(withoutNotes(saved)).isEqualTo(RecordWriter.write(Reviewed.clean(PEOPLES).get(0)));
  }

  @Test
  void reviewingAgainReplacesTheNotesInAnyLanguage() {
    String english = RecordWriter.write(copy(PEOPLES));
    GameRecord french = Reviewed.in(Locale.FRENCH, () -> copy(english));

    assertThat(RecordWriter.write(french)).contains("Ordinateur").doesNotContain("Computer");
    assertThat(again(french)).isEqualTo(english);
  }

  @Test
  void notesThatAnotherProgramHasWrappedAreStillRecognised() {
    String saved = RecordWriter.write(copy(LOST));
    int moves = saved.indexOf("18. c7-c10");

    String wrapped = saved.substring(0, moves) + saved.substring(moves).replace(" t", "\nt");

    assertThat(RecordWriter.write(copy(wrapped))).isEqualTo(saved);
  }

  @Test
  void wordsAndMarksAddedSinceAreKept() {
    GameRecord copy = copy(LOST);
    String computers = copy.at(1).comment();
    copy.at(1).setComment("Look first! " + computers + " Try it, Ann.");
    copy.at(1).setSign("?!");

    Node reviewed = copy(RecordWriter.write(copy)).at(1);

    assertThat(reviewed.comment()).isEqualTo("Look first! Try it, Ann.\n\n" + computers);
    assertThat(reviewed.sign()).isEqualTo("?!");
  }

  @Test
  void aVariationInWhichSomebodyHasWorkedIsKeptAndNotDoubled() {
    GameRecord copy = copy(LOST);
    Node end = variation(copy, "h7-d7").end();
    end.play(end.replay().move(0)).setComment("Mine.");
    int nodes = copy.nodes().size();

    GameRecord german = Reviewed.in(Locale.GERMAN, () -> copy(RecordWriter.write(copy)));
    GameRecord third = Reviewed.clean(again(german)).get(0);

    assertThat(variation(german, "h7-d7").comment())
        .isEqualTo("Computer: Das ist besser als c7-c10.");
    assertThat(third.nodes()).hasSize(nodes);
    assertThat(variation(third, "h7-d7").end().comment()).isEqualTo("Mine.");
  }

  @Test
  void aVariationThatHasBecomeTheGameIsNeverDeleted() {
    GameRecord copy = copy(LOST);
    Node better = variation(copy, "h7-d7");
    better.makeMainLine();

    GameRecord reviewed = copy(RecordWriter.write(copy));

    assertThat(reviewed.mainLine()).map(Node::move).hasToString(moves(copy));
    assertThat(reviewed.at(1).comment()).doesNotContain("This is better");
    assertThat(variation(reviewed, "c7-c10").comment()).isEmpty();
  }

  private static String moves(GameRecord record) {
    return record.mainLine().stream().map(Node::move).toList().toString();
  }

  @Test
  void aReplyThatTheGameDidNotPlayIsAVariation() {
    GameRecord copy = copy(THREAT + "18. c7-c10 f8-f10 *");

    assertThat(copy.at(1).children()).map(Node::move).hasToString("[f8-f10, f8-f1]");
    assertThat(copy.at(1).children().get(1).end().replay().outcome()).isNotNull();
  }

  @Test
  void aReplyNeverLengthensTheGameNorHidesAnIllegalMove() {
    String saved = RecordWriter.write(copy(THREAT + "18. c7-c10 f8-f7 19. h9-g9 *"));

    var reading = new RecordReader(TestGames.games()).read(saved).get(0);

    assertThat(reading.plies()).isEqualTo(1);
    assertThat(reading.problems()).singleElement().matches(problem -> problem.ply() == 2);
    assertThat(saved).contains("f8-f7 19. h9-g9", "Play could go on like this: Dark f8-f1");
  }

  @Test
  void slidesAndPaperShowTheWordsAndNoBookkeeping() throws IOException {
    GameRecord copy = copy(PEOPLES);
    List<String> slides = new ArrayList<>();
    Presentation show =
        Presentation.of(
            List.of(copy), Text.verbatim(""), new RecordCursor(copy.root()), -1, null, null);
    for (int presses = 0; !show.hasEnded() && presses < 200; presses++) {
      slides.add(show.slide().sentence().toString());
      show = show.next(Job.PLAIN);
    }

    assertThat(slides)
        .contains("Computer: This is better than c7-c10.", "Well done, Ben.")
        .anyMatch(slide -> slide.startsWith("Computer, proved: "))
        .noneMatch(slide -> slide.contains("%"));
    assertThat(Samples.words(GameBook.pdf(List.of(copy), PrintOptions.on(Paper.A4))))
        .contains("Computer, proved: ", "Instead: 18. h7-d7")
        .doesNotContain("%", "line=");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game44", "english", "reversi", "morris"})
  void inAnyGameTheCopyReadsBackAndLosesNothing(String game) {
    GameRecord record = Reviewed.ending(game, 3, 1);
    String saved = RecordWriter.write(ReviewNotes.copy(Reviewed.of(record)));

    assertThat(RecordWriter.write(Reviewed.clean(saved).get(0))).isEqualTo(saved);
    assertThat(withoutNotes(saved)).isEqualTo(RecordWriter.write(record));
  }
}
