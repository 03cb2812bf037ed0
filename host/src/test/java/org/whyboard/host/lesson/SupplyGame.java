package org.whyboard.host.lesson;

import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** A placing game as it had to be written for 1.0.0: each piece is moved out of a supply pile. */
final class SupplyGame implements Game {
  private static final Reason PUT = Reason.of("put");

  @Override
  public String id() {
    return "supply";
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty();
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(5, 4)
            .stacking()
            .seat("black", 0x000000, Direction.NORTH, 8)
            .seat("white", 0xFFFFFF, Direction.SOUTH, 8)
            .build();
    return new SupplyRules(board);
  }

  private record SupplyRules(Board board) implements Rules {
    @Override
    public Position start() {
      return board.position("black e1:bbbbbbbb e4:wwwwwwww");
    }

    @Override
    public void moves(Position position, Moves moves) {
      Cell supply = board.cell(position.toMove().index() == 0 ? "e1" : "e4");
      for (Cell cell : board.cells()) {
        if (cell.file() < 4 && position.isEmpty(cell) && !position.isEmpty(supply)) {
          moves.allow(supply, cell);
        }
      }
    }

    @Override
    public void play(Move move, Turn turn) {
      turn.tuck(move.from(), move.to(), PUT);
    }

    @Override
    public void stuck(Turn turn) {
      turn.draw(PUT);
    }
  }
}
