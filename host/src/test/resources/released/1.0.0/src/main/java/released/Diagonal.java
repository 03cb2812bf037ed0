package released;

import java.util.List;
import org.pf4j.Extension;
import org.whyboard.outwit.Outwit;
import org.whyboard.outwit.OutwitRules;
import org.whyboard.rules.*;

/** A variant through Outwit's hooks: every chip moves like the power chip, but never to h1. */
@Extension
public class Diagonal extends Outwit {
  @Override
  public String id() {
    return "released-diagonal";
  }

  @Override
  public Rules rules(Settings settings) {
    return new OutwitRules(OutwitRules.standardBoard().build()) {
      @Override
      protected List<Direction> directions(Piece chip) {
        return Direction.ALL;
      }

      @Override
      protected boolean mayStopShort(Piece chip) {
        return true;
      }

      @Override
      protected void chipMoves(Position position, Cell from, Moves moves) {
        super.chipMoves(position, from, moves);
        moves.forbid(move -> move.to().name().equals("h1"), STRAIGHT_ONLY);
      }
    };
  }
}
