package org.whyboard.jumping;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Board;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Rules;
import org.whyboard.rules.testing.Play;

/** A variant that lists its own moves inherits sentences that call only its forced jumps forced. */
class ForcedJumpTest {
  @Test
  void aJumpThatMayBeRefusedIsNotCalledForced() {
    assertThat(jumps(Moves::allow))
        .containsExactly(
            "White jumps from a1 over the Black pawn on b2 to c3.",
            "White jumps from c3 over the Black pawn on d4 to e5.");
  }

  @Test
  void norIsASecondJumpIfTheMoveMayStopBeforeIt() {
    assertThat(jumps((moves, move) -> moves.compel(move, JumpingRules.MUST_JUMP)))
        .containsExactly(
            "White is forced to jump, and chooses to go from a1 over the Black pawn on b2 to c3.",
            "White jumps from c3 over the Black pawn on d4 to e5.");
  }

  /** Plays a1xc3xe5 in a game that offers both it and a1xc3. */
  private static List<String> jumps(BiConsumer<Moves, Move> offer) {
    Board board =
        Board.builder(7, 7)
            .checkered()
            .stacking()
            .seat("white", 0xFFFFFF, Direction.NORTH, 12)
            .seat("black", 0x000000, Direction.SOUTH, 12)
            .build();
    Move once = Move.startingOn(board.cell("a1")).thenCapture(board.cell("b2"), board.cell("c3"));
    Rules rules =
        new JumpingRules(board, board.position("white a1:w b2:b d4:b")) {
          @Override
          public void moves(Position position, Moves moves) {
            if (position.equals(start())) {
              offer.accept(moves, once);
              offer.accept(moves, once.thenCapture(board.cell("d4"), board.cell("e5")));
            }
          }
        };
    return Play.sentences(
            Play.moves(
                Play.from(Variants.game(() -> rules), "", "white a1:w b2:b d4:b"), "a1xc3xe5"))
        .stream()
        .filter(sentence -> sentence.contains(" over "))
        .toList();
  }
}
