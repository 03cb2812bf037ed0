package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.testing.Mills;
import org.whyboard.rules.testing.Play;
import org.whyboard.rules.testing.Race;

/** Placing, reserves and choices. */
class PlacingTest {
  private static final String OPEN_LINE = "white a1:w c1:w a5:b c5:b reserve:w2,b2";
  private static final String SLIDING = "white a1:w c1:w e3:w a3:b a5:b c5:b e5:b";

  private final Mills game = new Mills();
  private final Board board = game.board();

  private State from(String position) {
    return Play.from(game, "", position);
  }

  private Cell cell(String name) {
    return board.cell(name);
  }

  @Test
  void aPlacingMoveIsOneCellAndNoHop() {
    Move move = Move.placing(cell("c3"));

    assertThat(move).hasToString("c3").matches(Move::isPlacing).matches(it -> !it.isCapture());
    assertThat(move.hops()).isZero();
    assertThat(List.of(move.from(), move.to(), move.cell(0))).containsOnly(cell("c3"));
    assertThat(move.cells()).isEqualTo(board.path("C3"));
    assertThat(Move.startingOn(cell("c3")).isPlacing()).isFalse();
  }

  @Test
  void aChoiceIsWrittenButIsNeitherAHopNorACapture() {
    Move slide = Move.startingOn(cell("e3")).then(cell("e1"));
    Move move = slide.thenChoose(cell("a5")).thenChoose(cell("c5"));

    assertThat(move).hasToString("e3-e1xa5xc5").isNotEqualTo(slide).matches(it -> !it.isCapture());
    assertThat(move.cells()).isEqualTo(board.path(move.toString()));
    assertThat(move.chosen()).containsExactly(cell("a5"), cell("c5"));
    assertThat(move.hops()).isOne();
    assertThat(move.to()).isEqualTo(cell("e1"));
    assertThat(move.captured(1)).isNull();
    assertThat(move.capturesOn(cell("a5"))).isZero();
    assertThat(Move.placing(cell("e1")).thenChoose(cell("a5")))
        .hasToString("e1xa5")
        .matches(Move::isPlacing)
        .hasSameHashCodeAs(Move.placing(cell("e1")).thenChoose(cell("a5")));
    assertThatThrownBy(() -> move.then(cell("c3"))).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void placingTakesAPieceFromTheReserveAndCountsAsProgress() {
    State state = Play.moves(Referee.of(game, "draw-after=1").start(), "c3 a1");

    assertThat(state.position()).hasToString("white a1:b c3:w reserve:w3,b3");
    assertThat(state.outcome()).isNull();
    assertThat(Play.sentences(state)).containsExactly("Black places a Black piece on a1.");
    Step step = state.steps().get(0);
    assertThat(step.applyTo(step.before())).isEqualTo(step.after());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "white reserve:w4,b3              | white reserve:w4,b3",
        "RESERVE: b3, W4 c3:b white       | white c3:b reserve:w4,b3",
        "black reserve:w0,b2 a1:w         | black a1:w reserve:b2",
        "white reserve:w1 a1:w reserve:b2 | white a1:w reserve:w1,b2",
        "white a1:w reserve:w0            | white a1:w"
      })
  void reservesAreReadInAnyOrderAndWrittenLast(String typed, String written) {
    assertThat(board.position(typed)).hasToString(written).isEqualTo(board.position(written));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "white reserve:             | is not a reserve",
        "white reserve:r3           | \"r3\" is not a reserve. Write w or b",
        "white reserve:w-1          | \"w-1\" is not a reserve",
        "white reserve:w99999999999 | is not a reserve",
        "white reserve:w1,w2        | the reserve of \"w\" twice",
        "white a1:w reserve:w4      | White has 5 pieces, but the set has only 4",
        "white a1:W reserve:w3      | this game has none"
      })
  void aBadSetUpIsExplained(String position, String cause) {
    assertThatThrownBy(() -> from(position))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void positionsThatDifferOnlyInTheirReservesDiffer() {
    Set<Long> keys = new HashSet<>();
    Set<Position> positions = new HashSet<>();
    for (int white = 0; white <= 4; white++) {
      for (int black = 0; black <= 4; black++) {
        Position position = board.position("white c3:w reserve:w" + white + ",b" + black);
        keys.add(position.key());
        positions.add(position);
      }
    }
    assertThat(keys).hasSize(25);
    assertThat(positions).hasSize(25);
  }

  @Test
  void aKeyDoesNotDependOnHowTheReservesCameAbout() {
    Position played = Play.moves(Referee.of(game).start(), "c3").position();
    Position typed = board.position("black c3:w reserve:w1,b4");

    assertThat(typed.withReserve(board.seat("white"), 3).key()).isEqualTo(played.key());
    assertThat(typed.reserve(board.seat("white"))).isOne();
  }

  @Test
  void aBoardWithoutReservesHasNone() {
    Position position = Referee.of(new Race()).start().position();

    assertThat(position.reserve(position.toMove())).isZero();
    assertThatThrownBy(() -> position.withReserve(position.toMove(), 1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> position.board().position("up reserve:u1"))
        .isInstanceOf(InputException.class);
    assertThatThrownBy(() -> position.board().path("a1")).isInstanceOf(InputException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a5       | place-on-empty | a5 already holds a Black piece",
        "a1       | place-on-empty | a1 already holds a White piece",
        "b2       | place-on-empty | b2 is not one of the",
        "c3-e3    | place-on-empty | Nothing moves from c3 to e3",
        "a1-a3    | place          | White has to place first",
        "a5-a3    | not-your-piece | a5 holds a Black piece",
        "e1       | take           | e1 fills a line, so White has to take a piece",
        "e1xc3    | take           | nothing to take on c3",
        "e1xe1    | take           | nothing to take on e1",
        "e1xa1    | take           | nothing to take on a1"
      })
  void aRefusalWhilePlacingNamesItsCause(String attempt, String rule, String words) {
    Refusal refusal = Play.refusal(from(OPEN_LINE), attempt);

    assertThat(refusal.reason().id()).isEqualTo(rule);
    assertThat(refusal.text().toString()).contains(words);
    assertThat(refusal.text().in(Locale.GERMAN) + refusal.text().in(Locale.FRENCH))
        .doesNotContain("{");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "c3       | slide    | nothing left to place on c3",
        "c3-e1    | no-piece | nothing on c3",
        "a1-c3    | slide    | c3 is not a free point next to a1",
        "e3-e1    | take     | e1 fills a line",
        "e3-e1xe1 | take     | nothing to take on e1",
        "e3-c3xa5 | slide    | The move is over on c3"
      })
  void aRefusalWhileSlidingNamesItsCause(String attempt, String rule, String words) {
    Refusal refusal = Play.refusal(from(SLIDING), attempt);

    assertThat(refusal.reason().id()).isEqualTo(rule);
    assertThat(refusal.text().toString()).contains(words);
  }

  @Test
  void aPieceMayBePickedUpOnlyOncePlacingIsOver() {
    assertThat(from(SLIDING).whyNot(board.path("a1"))).isNull();
    assertThat(from(SLIDING).attempt(board.path("a1")).refusal()).isNotNull();
    assertThat(from(OPEN_LINE).whyNot(board.path("a1"))).isNotNull();
  }

  @Test
  void aPromptAsksOnlyWhereAChoiceIsAllThatIsLeft() {
    State state = from(SLIDING);

    assertThat(state.prompt(board.path("e3-e1"))).hasToString("White chooses a piece.");
    assertThat(state.continuations(board.path("e3-e1")))
        .map(Move::toString)
        .containsExactly("e3-e1xa3", "e3-e1xa5", "e3-e1xc5", "e3-e1xe5");
    for (String path : List.of("e3", "e3-c3", "e3-e1xa5", "c3")) {
      assertThat(state.prompt(board.path(path))).as(path).isNull();
    }
    assertThat(from(OPEN_LINE).prompt(board.path("e1"))).hasToString("White chooses a piece.");
  }

  @Test
  void aChoiceThatTheRulesDoNotWordStillHasAPrompt() {
    Mills silent =
        new Mills() {
          @Override
          protected void explainChoice(Move soFar, Moves moves) {}
        };

    assertThat(Play.from(silent, "", OPEN_LINE).prompt(silent.board().path("e1")))
        .asString()
        .contains("White now chooses");
  }

  @Test
  void aChoiceIsNeverMadeForThePlayer() {
    State state = from("white a1:w c1:w e3:w a5:b reserve:b3");

    assertThat(state.matching(board.path("e3-e1"))).isEmpty();
    assertThat(state.matching(board.path("e3xa5"))).isEmpty();
    assertThat(Play.moves(state, "e3e1a5").lastMove()).hasToString("e3-e1xa5");
  }

  @Test
  void withoutReservesPiecesNeverRunOut() {
    Mills endless = new Mills(Mills.points().placingOnly());
    Position empty = Position.empty(endless.board());
    Turn turn = Turn.rehearsal(empty, empty);
    endless.board().cells().forEach(cell -> turn.place(cell, turn.seat().plain(), Mills.PLACE));

    assertThat(turn.position().countOf(turn.seat())).isEqualTo(9);
    assertThat(turn.position().toString()).doesNotContain("reserve");
  }

  @Test
  void anEmptyReserveGivesNoPiece() {
    Position position = board.position(SLIDING);
    Turn turn = Turn.rehearsal(position, position);

    assertThatThrownBy(() -> turn.place(cell("c3"), turn.seat().plain(), Mills.PLACE))
        .hasMessageContaining("reserve");
    assertThat(turn.position()).isEqualTo(position);
  }
}
