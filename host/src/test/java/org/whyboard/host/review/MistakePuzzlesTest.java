package org.whyboard.host.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.review.Reviewed.LOST;
import static org.whyboard.host.review.Reviewed.THREAT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Analysis;
import org.whyboard.host.computer.Effort;
import org.whyboard.host.computer.Judge;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.export.AnswerKey;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.PrintOptions;
import org.whyboard.host.export.Samples;
import org.whyboard.host.export.Worksheet;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.PuzzleCheck;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

class MistakePuzzlesTest {
  /** Returns the puzzles as they are after saving and opening, which checks their goals. */
  private static List<GameRecord> puzzles(Review review) {
    List<GameRecord> made = MistakePuzzles.of(review, null, Job.PLAIN);
    return made.isEmpty() ? made : Reviewed.clean(RecordWriter.write(made));
  }

  private static Presentation present(GameRecord puzzle) {
    return Presentation.of(
        List.of(puzzle), Text.verbatim(""), new RecordCursor(puzzle.root()), -1, null, null);
  }

  private static Slide trying(GameRecord puzzle, String move) {
    Answer played = new Answer.Played(puzzle.referee().board().path(move));
    return present(puzzle).answer(played, Job.PLAIN).slide();
  }

  /** Returns a review that calls a record's last move an estimated mistake. */
  private static Review estimated(String text, int... good) {
    GameRecord record = Reviewed.clean(text).get(0);
    State after = record.root().end().replay();
    State before = after.previous();
    List<Move> others = new ArrayList<>(before.moves());
    others.remove(after.lastMove());
    List<Move> moves = Arrays.stream(good).mapToObj(others::get).toList();
    Verdict verdict =
        new Verdict(
            Verdict.Kind.SEEMS_WORSE,
            "?",
            Text.verbatim("Slow"),
            List.of(),
            List.of(),
            new Line(before, after),
            new Line(before, before.play(moves.get(0))),
            moves,
            0,
            0.2);
    return new Review(new Chapter(record).nodes(), List.of(), List.of(verdict), verdict, 1, 0);
  }

  @Test
  void anAllowedWinAcceptsExactlyTheMovesThatStopIt() {
    Review review = Reviewed.of(LOST);
    GameRecord puzzle = puzzles(review).get(0);
    Goal goal = new Chapter(puzzle).goal();

    assertThat(goal.kind()).isEqualTo(Goal.Kind.STOP_WIN);
    assertThat(new Puzzle(goal, Job.PLAIN).keeping(goal.start()))
        .map(Move::toString)
        .containsExactlyInAnyOrderElementsOf(
            review.verdicts().get(0).goodMoves().stream().map(Move::toString).toList());
    assertThat(trying(puzzle, "h7-d7").voice()).isEqualTo(Voice.SOLVED);
    assertThat(trying(puzzle, "i4-i8").sentence().toString())
        .startsWith("After i4-i8, Dark can force a win, for example by Dark f8-f1");
  }

  @Test
  void tryingTheGamesMoveGivesItsVerdict() {
    Review review = Reviewed.of(LOST);

    Slide slide = trying(puzzles(review).get(0), "c7-c10");

    assertThat(slide.voice()).isEqualTo(Voice.WRONG);
    assertThat(slide.sentence()).hasToString("That is the move from the game.");
    assertThat(slide.points().toString())
        .contains(review.verdicts().get(0).statements().get(0).text().toString());
  }

  @Test
  void tryingTheGamesMoveDoesNotGiveTheAnswerAway() {
    for (String game : List.of(LOST, Reviewed.MISSED)) {
      Review review = Reviewed.of(game);
      Verdict mistake = review.verdicts().get(0);
      GameRecord puzzle = puzzles(review).get(0);

      Slide slide = trying(puzzle, mistake.move().toString());

      String answer = mistake.goodMoves().get(0).toString();
      assertThat(slide.points().toString()).doesNotContain(answer);
      assertThat(puzzle.at(1).comment()).contains(answer);
    }
  }

  @Test
  void aMissedWinAsksForTheWin() {
    GameRecord puzzle = puzzles(Reviewed.of(Reviewed.MISSED)).get(0);

    assertThat(puzzle.tag(Chapter.GOAL)).isEqualTo("win moves=1");
    assertThat(trying(puzzle, "a10-i10").voice()).isEqualTo(Voice.SOLVED);
    assertThat(trying(puzzle, "a10-a4").voice()).isEqualTo(Voice.WRONG);
  }

  @Test
  void anEstimateAcceptsEachGoodMoveAndSaysWhatItIs() {
    Review review = estimated("[Variant \"outwit\"] 1. f4-f1 g4-i4 *", 3, 0);
    GameRecord puzzle = puzzles(review).get(0);

    assertThat(new Chapter(puzzle).goal().text().toString()).contains("an estimate, not a proof");
    for (Move move : puzzle.start().moves()) {
      boolean good = review.verdicts().get(0).goodMoves().toString().contains(move.toString());
      assertThat(trying(puzzle, move.toString()).voice())
          .isEqualTo(good ? Voice.SOLVED : Voice.WRONG);
    }
  }

  @Test
  void hintsComeInStagesAndNoneTellsTheMoveBeforeItIsPlayed() {
    GameRecord puzzle = puzzles(Reviewed.of(LOST)).get(0);
    List<String> said = new ArrayList<>();
    Presentation show = present(puzzle);
    while (show.slide().voice() != Voice.SOLVED && said.size() < 10) {
      said.add(show.heading() + " " + show.slide().sentence() + show.slide().points());
      show = show.next(Job.PLAIN);
    }
    String move = String.valueOf(show.slide().state().lastMove());

    assertThat(new Chapter(puzzle).title()).isEqualTo("Move 18: Light");
    assertThat(said).hasSizeBetween(4, 6);
    assertThat(said).noneMatch(words -> words.contains(move));
  }

  @Test
  void oneSeatsMistakesCanBeChosen() {
    Review review = Reviewed.of(THREAT + "18. c7-c10 f8-f10 *");
    List<Seat> seats = MistakePuzzles.seats(review);

    assertThat(seats).map(Seat::id).containsExactly("light", "dark");
    assertThat(puzzles(review)).hasSize(2);
    assertThat(MistakePuzzles.of(review, seats.get(1), Job.PLAIN))
        .singleElement()
        .satisfies(puzzle -> assertThat(puzzle.at(1)).hasToString("18... f8-f1"));
    assertThat(puzzles(Reviewed.of(THREAT + "*"))).isEmpty();
  }

  @Test
  void optionsAndAlliancesGoWithThePosition() {
    String game = "[Variant \"game44\"] [Options \"layout=sides\"] {[%allies black+red]} *";
    GameRecord record = Reviewed.clean(game).get(0);
    record.root().play(record.start().move(0));

    GameRecord puzzle = puzzles(estimated(RecordWriter.write(record), 0)).get(0);

    assertThat(puzzle.referee().settings()).hasToString("layout=sides");
    assertThat(RecordedAlliances.at(puzzle.root())).hasToString("black+red");
  }

  @Test
  void aWinThatNeedsTheMoveLimitIsNotAskedForInASetUp() {
    Review review =
        LongStream.range(0, 50)
            .mapToObj(MistakePuzzlesTest::lastMoveBeforeTheLimit)
            .filter(
                each -> each.verdicts().stream().anyMatch(one -> one.proved() && one.isMistake()))
            .findFirst()
            .orElseThrow();

    GameRecord puzzle = puzzles(review).get(0);

    assertThat(puzzle.tag(Chapter.GOAL)).startsWith("good-move");
    assertThat(puzzle.root().comment()).contains("one move left before its limit");
    assertSound(puzzle);
  }

  private static Review lastMoveBeforeTheLimit(long seed) {
    Random random = new Random(seed);
    GameRecord record = GameRecord.of(TestGames.referee("game44", "move-limit=20"));
    Node end = record.root();
    while (end.replay().outcome() == null) {
      end = end.play(end.replay().move(random.nextInt(end.replay().moveCount())));
    }
    List<Verdict> verdicts =
        Judge.verdict(new Analysis(end.replay(), Alliances.NONE, Effort.FULL, Job.PLAIN)).stream()
            .toList();
    return new Review(new Chapter(record).nodes(), List.of(), verdicts, null, end.ply(), 0);
  }

  private static void assertSound(GameRecord record) {
    Chapter chapter = new Chapter(record);
    Puzzle puzzle = new Puzzle(chapter.goal(), Job.PLAIN);
    assertThat(PuzzleCheck.of(puzzle).sound()).as(RecordWriter.write(record)).isTrue();
    assertThat(puzzle.slip(LessonCheck.solving(chapter).replay())).isEmpty();
    assertThat(chapter.tries())
        .singleElement()
        .matches(one -> puzzle.slip(one.replay()).isPresent());
  }

  @ParameterizedTest
  @ValueSource(strings = {"game44", "english", "reversi", "morris"})
  void inAnyGameEachMistakeGetsASoundPuzzle(String game) {
    int made = 0;
    for (long seed = 0; seed < 20 && made < 2; seed++) {
      Review review = Reviewed.of(Reviewed.ending(game, 4, seed));
      List<GameRecord> puzzles = puzzles(review);

      assertThat(puzzles)
          .hasSize((int) review.verdicts().stream().filter(Verdict::isMistake).count())
          .allSatisfy(MistakePuzzlesTest::assertSound);
      made += puzzles.size();
    }
    assertThat(made).isPositive();
  }

  @Test
  void theWorksheetKeepsTheAnswerAndTheKeyGivesIt() throws IOException {
    List<GameRecord> puzzles = puzzles(Reviewed.of(LOST));
    List<Text> problems = new ArrayList<>();

    assertThat(Samples.words(Worksheet.pdf(puzzles, PrintOptions.on(Paper.A4))))
        .contains("Learn from your mistakes", "Light played c7-c10", "stops Dark from winning")
        .doesNotContain("h7-d7", "f8-f1");
    assertThat(Samples.words(AnswerKey.pdf(puzzles, PrintOptions.on(Paper.A4), problems::add)))
        .contains("One solution: 18. h7-d7", "counts as right", "If a pupil tries 18. c7-c10");
    assertThat(problems).isEmpty();
  }

  @Test
  void stoppingIsNotTakenForRunningOutOfTime() {
    Review review = Reviewed.of(LOST);

    assertThatThrownBy(() -> MistakePuzzles.of(review, null, () -> true))
        .isInstanceOf(CancellationException.class);
  }
}
