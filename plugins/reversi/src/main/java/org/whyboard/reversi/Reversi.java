package org.whyboard.reversi;

import static org.whyboard.rules.RuleCard.Source.PUBLISHED;

import org.pf4j.Extension;
import org.whyboard.rules.Board;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Game;
import org.whyboard.rules.Look;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Region;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;

/** Reversi, from the tournament start. A variant extends this class and {@link ReversiRules}. */
@Extension
public class Reversi implements Game {
  private static final String START = "black d4:w e4:b d5:b e5:w";

  @Override
  public String id() {
    return "reversi";
  }

  @Override
  public Dialect dialect() {
    return new ReversiDialect();
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(8, 8)
            .placingOnly()
            .withoutSpecialPieces()
            .look(Look.of(0x2E8B57, 0x2E8B57, 0x1F2A24).withFirstRankOnTop())
            .seat("black", 0x1B1B1F, Seat.Symbol.NONE, 64)
            .seat("white", 0xFFFFFF, Seat.Symbol.NONE, 64)
            .region("centre", Region.Style.CORNER_DOTS, null, "c3-f6")
            .build();
    return new ReversiRules(board.position(START));
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(PUBLISHED, ReversiRules.PLACE, START, "d3")
        .with(PUBLISHED, ReversiRules.TURN_OVER, "black e3:b d4:w d5:w e5:w f5:b d6:w", "c5")
        .with(PUBLISHED, ReversiRules.CLOSE_A_ROW, START, "c3")
        .with(PUBLISHED, Reason.NO_MOVE, "black a1:b b1:w a2:w", "c1")
        .with(PUBLISHED, ReversiRules.MOST_DISCS, "black c4:b d4:w e6:w f6:w", "e4");
  }
}
