package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Movement;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Questions, goals and clues in games that place, turn and choose pieces. */
class PlacingQuestionsTest {
  private static final String ROWS = "black b4:w c4:w d4:w e4:b b5:w c6:b b3:w";
  private static final String PASSING = "black a1:b b1:w a2:w";
  private static final String MILL = "white a1:w d1:w d3:b c4:b b6:b d6:b f6:b reserve:w5,b4";
  private static final String SLIDING = "white a1:w d1:w g4:w c5:w d3:b b6:b d6:b f6:b";

  private static Question ask(String game, String position, String written) {
    State state = Positions.of(game, position);
    return StoredQuestions.read(GameRecord.of(state.referee(), state.position()).root(), written);
  }

  private static Question ask(String position, String written) {
    return switch (position) {
      case "rows" -> ask("reversi", ROWS, written);
      case "passing" -> ask("reversi", PASSING, written);
      case "mill" -> ask("morris", MILL, written);
      case "sliding" -> ask("morris", SLIDING, written);
      default -> ask("international", "white 46:W 37:b 19:b", written);
    };
  }

  private static AnswerResult answer(Question question, String given) {
    Board board = question.state().referee().board();
    return question.judge(
        switch (question.input()) {
          case SQUARE -> new Answer.Square(board.cell(given));
          case MOVE -> new Answer.Played(board.path(given));
          case CHOICE ->
              question.choices().stream().filter(one -> one.id().equals(given)).findFirst().get();
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rows    | legal a4       | May Black place a disc on a4? | Yes, that is allowed.
          rows    | legal a2       | May Black place a disc on a2? | No, that is not allowed.
          rows    | count a4       | Black places a disc on a4. How many pieces will this move turn over? | It turns over 4 pieces.
          rows    | owner a4 c4    | Black places a disc on a4. Who will own c4 afterwards? | Black will own c4.
          rows    | owner a4 b3    | Black places a disc on a4. Who will own b3 afterwards? | White will own b3.
          passing | turn c1        | Black places a disc on c1. Whose turn is next? | Black moves next.
          mill    | legal g1xd3    | May White place a piece on g1 and then take the piece on d3? | Yes, that is allowed.
          mill    | legal g1xd6    | May White place a piece on g1 and then take the piece on d6? | No, that is not allowed.
          mill    | legal g4xd3    | May White place a piece on g4 and then take the piece on d3? | No, that is not allowed.
          mill    | legal g1       | May White place a piece on g1 and take nothing? | No, that is not allowed.
          mill    | legal a1-a4    | May White play a1-a4? | No, a1-a4 is not allowed.
          mill    | choose g1      | White places a piece on g1. Which piece may White then take? | White may take the piece on d3 or c4.
          mill    | count g1xd3    | White places a piece on g1. How many pieces will this move take? | It takes one piece.
          mill    | count g4       | White places a piece on g4. How many pieces will this move take? | It takes no piece.
          mill    | move g1xc4     | What should White play here? | White plays g1xc4.
          sliding | legal g4-g1xd6 | May White play g4-g1 and then take the piece on d6? | No, that is not allowed.
          sliding | choose g4-g1   | White plays g4-g1. Which piece may White then take? | White may take the piece on d3.
          flying  | count 46x32x14 | The White king on 46 starts a capture towards 41. How many pieces will this move take? | It takes 2 pieces.
          """)
  void aQuestionIsWordedForItsMoveAndStoredAsItWasRead(
      String position, String written, String prompt, String answer) {
    Question question = ask(position, written);
    assertThat(question.prompt()).hasToString(prompt);
    assertThat(question.answer()).hasToString(answer);
    assertThat(StoredQuestions.write(question, "")).isEqualTo(written);
    Wording.assertWholeInEveryLanguage(question.prompt(), "?");
    question.key().forEach(text -> Wording.assertWholeInEveryLanguage(text, ".!"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rows    | legal a4    | no    | turns b
          rows    | legal a2    | yes   | would turn nothing
          rows    | count a4    | 3     | There are more than 3
          rows    | owner a4 c4 | white | e4 closes
          rows    | owner a4 b3 | black | b3 stays as it is
          rows    | move a4     | a2    | would turn nothing
          passing | turn c1     | white | passes
          mill    | choose g1   | d6    | mill
          mill    | count g4    | 1     | No rule lets this move take
          mill    | move g1xc4  | g1xd3 | another piece to choose
          mill    | move g1xc4  | g4    | somewhere else
          mill    | move mill   | g4    | The rule says
          flying  | count 46x5  | 3     | There are fewer than 3
          """)
  void aWrongAnswerGetsItsReason(String position, String written, String given, String why) {
    AnswerResult result = answer(ask(position, written), given);
    assertThat(result.right()).isFalse();
    assertThat(result.why().toString()).contains(why);
    Wording.assertWholeInEveryLanguage(result.why(), ".!");
  }

  @Test
  void aPlacingIsMarkedWhetherItsPointIsFreeOrTaken() {
    assertThat(ask("mill", "legal g4").marks()).hasToString("[g4]");
    assertThat(ask("mill", "legal d3").marks()).hasToString("[d3]");
  }

  @Test
  void everyAllowedChoiceIsRightAndIsTheOneThatIsPlayed() {
    Question question = ask("mill", "choose g1");
    Cell c4 = question.state().referee().board().cell("c4");
    assertThat(answer(question, "d3").right()).isTrue();
    assertThat(answer(question, "c4").right()).isTrue();
    assertThat(question.answeredBy(new Answer.Square(c4)).path()).hasToString("[g1, c4]");
    assertThat(answer(ask("mill", "move mill"), "g1xc4").right()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "rows, stop a4, nothing sets off",
    "rows, choose a4, no piece to choose",
    "rows, move no-move, No move here shows",
    "mill, owner g1xd3, already says",
    "mill, owner g1xd3 d3, already says",
    "mill, turn g1, needs a legal move"
  })
  void aQuestionThatCannotBeAskedSaysWhy(String position, String written, String cause) {
    assertThatThrownBy(() -> ask(position, written))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aSlideOfOneSquareIsAskedAboutWithoutNamingThatSquare() {
    String position = "light e2:l e4:d h5:d";
    assertThat(ask("outwit", position, "stop e2-e3").prompt().toString()).contains("towards e4");
    assertThat(ask("outwit", position, "stop e2-e1").prompt().toString()).startsWith("Why");
    Question worded = ask("outwit", position, "stop e2-e1: It slides down. Where to?");
    assertThat(worded.arrow()).isEmpty();
    assertThat(answer(worded, "e1").right()).isTrue();
    assertThat(answer(worded, "h1").right()).isFalse();
  }

  @Test
  void askingAgainMovesOnFromTheComingMove() {
    State state = Positions.of("reversi", ROWS);
    assertThat(IntStream.range(0, 8).mapToObj(n -> Questions.numbered(state, state.move(0), n)))
        .extracting(Question::kind)
        .contains(Question.Kind.LEGAL);
  }

  @Test
  void aGoalToOwnACellIsMetByAnyOfItsCells() {
    State start = Positions.of("reversi", "black b2:w c3:b g7:w d4:b e4:w");
    Goal goal = Goal.read(start, "own on=a1, h8 moves=1");
    assertThat(goal).hasToString("own on=a1,h8 moves=1");
    assertThat(goal.text()).hasToString("Black to move. Make a1 or h8 yours. You have one move.");
    assertThat(new Puzzle(goal, Job.PLAIN).keeping(start)).hasToString("[a1]");
    assertThat(goal.achievement(Positions.after(start, "a1"))).hasToString("Black now owns a1.");
    assertThatThrownBy(() -> Goal.read(start, "own moves=1")).hasMessageContaining("a place");
    assertThatThrownBy(() -> Goal.read(start, "own on=c3 moves=1")).hasMessageContaining("already");
  }

  @Test
  void aPuzzleCountsTheSolversMovesWhenTheOtherSeatPasses() {
    State start = Positions.of("reversi", PASSING);
    Puzzle puzzle = new Puzzle(Goal.read(start, "win moves=2"), Job.PLAIN);
    assertThat(PuzzleCheck.of(puzzle).sound()).isTrue();
    State again = Positions.after(start, "c1");
    assertThat(puzzle.standing(again)).isEqualTo(Puzzle.Standing.SOLVER_TO_MOVE);
    assertThat(puzzle.movesLeft(again)).isEqualTo(1);
    assertThat(puzzle.standing(Positions.after(again, "a3"))).isEqualTo(Puzzle.Standing.SOLVED);
  }

  @Test
  void aPuzzleThatCanBeForcedStaysSoAlongItsSolutionWhoeverPasses() {
    Random random = new Random(1);
    int solvable = 0;
    for (int game = 0; game < 300; game++) {
      State state = Positions.of("reversi", "");
      while (state.outcome() == null && state.ply() < 56) {
        state = state.play(random.nextInt(state.moveCount()));
      }
      Puzzle puzzle = new Puzzle(Goal.win(state, 2), Job.PLAIN);
      for (Puzzle.Route route : puzzle.solution().stream().toList()) {
        solvable++;
        assertThat(puzzle.slip(route.line().end())).as("%s", state).isEmpty();
        assertThat(route.line().states()).allMatch(after -> puzzle.route(after).isPresent());
      }
    }
    assertThat(solvable).isGreaterThan(50);
  }

  @Test
  void cluesNarrowAPlacingDownAndLeaveTheChoiceToTheLast() {
    State start = Positions.of("morris", MILL);
    Puzzle puzzle = new Puzzle(Goal.read(start, "remove on=c4 moves=1"), Job.PLAIN);
    List<Clue> clues = Clue.stages(puzzle, List.of(), start);
    assertThat(clues).map(clue -> clue.path().toString()).containsExactly("[]", "[g1]", "[g1, c4]");
    assertThat(clues.get(0).marks()).hasSize(3).map(Cell::name).contains("g1");
    clues.forEach(clue -> Wording.assertWholeInEveryLanguage(clue.text(), "."));
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.testing.TestGames#ids")
  void aPieceIsFollowedThroughEveryStepAndBack(String game) {
    Random random = new Random(3);
    State state = Positions.of(game, "");
    while (state.outcome() == null && state.ply() < 70) {
      state = state.play(random.nextInt(state.moveCount()));
      for (Step step : state.steps()) {
        for (Cell cell : Set.copyOf(step.cells())) {
          for (int depth = 0; depth < step.before().pile(cell).height(); depth++) {
            PieceLocation was = new PieceLocation(cell, depth);
            PieceLocation now = was.after(step);
            Cell there = now.cell();
            if (there != null) {
              Movement own = now.arrivalIn(step);
              assertThat(step.after().pile(there).piece(now.depth()))
                  .isEqualTo(own == null ? step.before().pile(cell).piece(depth) : own.becomes());
              assertThat(now.before(step)).isEqualTo(was);
            }
          }
        }
      }
    }
  }
}
