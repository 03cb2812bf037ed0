package org.whyboard.host.scene;

import java.util.Arrays;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Look;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** Noughts and crosses, as the smallest board that has to be drawn. */
public final class Noughts implements Game {
  private static final Reason PLACE = Reason.of("place");
  private static final Reason THREE = Reason.of("three");
  private static final String LINES =
      "a1 b1 c1,a2 b2 c2,a3 b3 c3,a1 a2 a3,b1 b2 b3,c1 c2 c3,a1 b2 c3,a3 b2 c1";

  @Override
  public String id() {
    return "noughts";
  }

  @Override
  public Rules rules(Settings settings) {
    return new Play(
        Board.builder(3, 3)
            .placingOnly()
            .withoutSpecialPieces()
            .look(Look.of(0xFAF6EC, 0xFAF6EC, 0x44505C))
            .seat("x", 0xC62828, Seat.Symbol.CROSS, 5)
            .seat("o", 0x1E4FA3, Seat.Symbol.RING, 4)
            .build());
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(RuleCard.Source.PUBLISHED, PLACE, "x", "b2")
        .with(RuleCard.Source.PUBLISHED, THREE, "x a1:x b2:x b1:o c1:o", "c3");
  }

  private record Play(Board board) implements Rules {
    @Override
    public Position start() {
      return Position.empty(board);
    }

    @Override
    public void moves(Position position, Moves moves) {
      board.cells().stream().filter(position::isEmpty).forEach(moves::allowPlacing);
    }

    @Override
    public void play(Move move, Turn turn) {
      turn.place(move.to(), turn.seat().plain(), PLACE);
    }

    @Override
    public void judge(Turn turn) {
      for (String names : LINES.split(",", -1)) {
        List<Cell> line = Arrays.stream(names.split(" ")).map(board::cell).toList();
        if (line.stream().allMatch(cell -> turn.pile(cell).isOwnedBy(turn.seat()))) {
          turn.win(List.of(turn.seat()), THREE.with("line", line));
          return;
        }
      }
    }

    @Override
    public void stuck(Turn turn) {
      turn.draw(THREE.worded("none"));
    }
  }
}
