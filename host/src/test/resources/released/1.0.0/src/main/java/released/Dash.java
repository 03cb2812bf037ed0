package released;

import java.util.List;
import org.pf4j.Extension;
import org.whyboard.rules.*;

/** A whole game on the API alone: step north or south, and be first to the far side. */
@Extension
public class Dash implements Game {
  private static final Reason STEP = Reason.of("step");
  private static final Reason WIN = Reason.of("win");

  @Override
  public String id() {
    return "released-dash";
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(RuleCard.Source.PUBLISHED, STEP, "white a1:w b3:b", "a1-a2")
        .with(RuleCard.Source.PUBLISHED, WIN, "white a2:w b3:b", "a2-a3")
        .with(RuleCard.Source.HOUSE, Reason.NO_MOVE, null);
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(2, 3)
            .look(Look.of(0xEEEEEE, 0xCCCCCC, 0x333333))
            .seat("white", 0xFFFFFF, Direction.NORTH, 1)
            .seat("black", 0x000000, Direction.SOUTH, 1)
            .build();
    return new Rules() {
      @Override
      public Board board() {
        return board;
      }

      @Override
      public Position start() {
        return board.position("white a1:w b3:b");
      }

      @Override
      public void moves(Position position, Moves moves) {
        for (Cell from : position.cellsOf(position.toMove())) {
          Cell to = from.next(position.toMove().forward());
          if (to != null && position.isEmpty(to)) {
            moves.allow(from, to);
          }
          moves.denyOthers(Move.startingOn(from), STEP);
        }
      }

      @Override
      public void play(Move move, Turn turn) {
        turn.move(move.from(), move.to(), STEP);
        turn.progress();
        if (move.to().next(turn.seat().forward()) == null) {
          turn.win(List.of(turn.seat()), WIN);
        }
      }

      @Override
      public void stuck(Turn turn) {
        turn.pass(Reason.NO_MOVE);
      }
    };
  }
}
