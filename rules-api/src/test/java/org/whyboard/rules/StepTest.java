package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.testing.Mills;
import org.whyboard.rules.testing.Play;

/** What a step says of the pieces, and the values in its sentence. */
class StepTest {
  private final Board board = Mills.points().placing().stacking().build();
  private final Cell pile = board.cell("a1");
  private final Cell single = board.cell("c1");
  private final Cell empty = board.cell("e1");
  private final Piece black = board.seat("black").plain();

  private Step step(Consumer<Turn> operation) {
    Position before = board.position("white a1:wb c1:b");
    List<Step> steps = new ArrayList<>();
    operation.accept(new Turn(before, before, before.toMove(), Texts.of(Mills.class), steps));
    assertThat(steps.get(0).applyTo(before)).isEqualTo(steps.get(0).after());
    return steps.get(0);
  }

  /** Also checks each movement against the boards before and after. */
  private List<String> movements(Consumer<Turn> operation) {
    Step step = step(operation);
    for (Movement one : step.movements()) {
      if (one.from() != null) {
        assertThat(step.before().pile(one.from()).piece(one.fromDepth())).isEqualTo(one.piece());
      }
      if (one.to() != null) {
        assertThat(step.after().pile(one.to()).piece(one.toDepth())).isEqualTo(one.becomes());
      }
    }
    return step.movements().stream().map(Movement::toString).toList();
  }

  @Test
  void aPileMovesPieceByPieceTopFirst() {
    assertThat(movements(turn -> turn.move(pile, single, Mills.SLIDE)))
        .containsExactly("a1:w>c1:w", "a1:b>c1:b");
    assertThat(movements(turn -> turn.jump(pile, single, empty, Mills.SLIDE)))
        .containsExactly("a1:w>e1:w", "a1:b>e1:b");
  }

  @Test
  void onlyTheTopPieceIsTuckedRemovedOrTurned() {
    assertThat(movements(turn -> turn.tuck(pile, single, Mills.TAKE))).containsExactly("a1:w>c1:w");
    assertThat(movements(turn -> turn.remove(pile, Mills.TAKE))).containsExactly("a1:w>");
    assertThat(movements(turn -> turn.change(pile, black, Mills.TAKE)))
        .containsExactly("a1:w>a1:b");
  }

  @Test
  void aPlacedPieceComesFromOffTheBoardEvenOntoItsLike() {
    assertThat(movements(turn -> turn.place(empty, black, Mills.PLACE))).containsExactly(">e1:b");
    assertThat(movements(turn -> turn.place(single, black, Mills.PLACE))).containsExactly(">c1:b");
  }

  @Test
  void wordsMoveNothing() {
    assertThat(movements(turn -> turn.note(pile, Mills.TAKE))).isEmpty();
    assertThat(movements(turn -> turn.stop(pile, Direction.EAST, Mills.SLIDE))).isEmpty();
    assertThat(movements(turn -> turn.draw(Mills.WIN))).isEmpty();
  }

  @Test
  void valuesFillTheSentenceAndCellsAmongThemArePointedAt() {
    Mills game = new Mills();
    State won = Play.moves(Play.from(game, "", "white a1:w c1:w a5:b reserve:w2,b2"), "e1xa5");

    assertThat(Play.sentences(won))
        .endsWith("a1, c1 and e1 take a5.", "Black has 2 pieces, so White wins.");
    assertThat(won.steps().get(1).pointsAt()).isEqualTo(game.board().path("a1-c1-e1"));
    assertThat(won.steps().get(2).pointsAt()).isEmpty();
    assertThat(won.outcome().text()).hasToString("Black has 2 pieces, so White wins.");
  }

  @Test
  void theLaterOfTwoValuesCountsAndRewordingKeepsIt() {
    Reason reason = Mills.TAKE.with("target", pile).with("target", single).worded("pointing");
    Step step = step(turn -> turn.note(empty, reason));

    assertThat(step.text()).hasToString("c1 holds a Black piece.");
    assertThat(step.pointsAt()).containsExactly(single);
  }

  @Test
  void aValueMakesNoOtherRuleAndLeavesTheConstantAlone() {
    Reason valued = Mills.TAKE.with("line", List.of(pile, pile));

    assertThat(valued).isEqualTo(Mills.TAKE).hasSameHashCodeAs(Mills.TAKE);
    assertThat(step(turn -> turn.note(empty, valued)).pointsAt()).containsExactly(pile);
    assertThat(step(turn -> turn.note(empty, Mills.TAKE)).pointsAt()).isEmpty();
  }
}
