package org.whyboard.morris;

import static org.whyboard.rules.RuleCard.Source.PUBLISHED;
import static org.whyboard.rules.RuleCard.Source.READING;

import org.pf4j.Extension;
import org.whyboard.rules.Board;
import org.whyboard.rules.Example;
import org.whyboard.rules.Game;
import org.whyboard.rules.Look;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;

/** Nine Men's Morris. A variant extends this class and {@link MorrisRules}. */
@Extension
public class Morris implements Game {
  private static final String START = "white reserve:w9,b9";
  private static final String OPEN_TWO = "white a1:w d1:w b2:b d6:b reserve:w7,b7";
  private static final String SLIDING = "white a1:w d2:w g4:w c5:w d1:b b4:b d6:b f6:b";
  private static final String BLACK_MILL = "white a1:w d1:w b6:b d6:b f6:b";
  private static final String CORNERED = "white d1:w a4:w g4:w d6:w a1:b g1:b a7:b g7:b";
  private static final String TWO_OPEN_TWOS =
      "white a1:w d1:w g4:w g7:w b2:b c4:b e5:b d6:b reserve:w5,b5";

  @Override
  public String id() {
    return "morris";
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(7, 7)
            .only("a1 d1 g1 b2 d2 f2 c3 d3 e3 a4 b4 c4 e4 f4 g4 c5 d5 e5 b6 d6 f6 a7 d7 g7")
            .lines("a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7")
            .lines("a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7")
            .lines("d1 d2 d3", "d5 d6 d7", "a4 b4 c4", "e4 f4 g4")
            .placing()
            .reserves()
            .withoutSpecialPieces()
            .look(Look.of(0xE3C08A, 0xE3C08A, 0x4E2F1B))
            .seat("white", 0xFFFDF6, Seat.Symbol.NONE, 9)
            .seat("black", 0x232327, Seat.Symbol.NONE, 9)
            .build();
    return new MorrisRules(board.position(START));
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(PUBLISHED, MorrisRules.WIN, "white a1:w d1:w g4:w c5:w b2:b d6:b f6:b", "g4-g1xb2")
        .with(PUBLISHED, MorrisRules.BLOCKED, CORNERED, "d6-d7")
        .with(PUBLISHED, MorrisRules.PLACE, START, "d2")
        .with(PUBLISHED, MorrisRules.SLIDE, SLIDING, "a1-a4")
        .with(PUBLISHED, MorrisRules.OCCUPIED, SLIDING, "a1-d1")
        .with(PUBLISHED, MorrisRules.MILL, OPEN_TWO, "g1xb2")
        .with(PUBLISHED, MorrisRules.REMOVE, OPEN_TWO, "g1xb2")
        .with(PUBLISHED, MorrisRules.SAFE_IN_MILL, BLACK_MILL + " d3:b reserve:w5,b5", "g1xd6")
        .with(READING, MorrisRules.FLY, "white a1:w d2:w g4:w d1:b b4:b d6:b f6:b", "a1-e5")
        .with(READING, MorrisRules.TWO_MILLS, TWO_OPEN_TWOS, "g1xb2")
        .with(READING, MorrisRules.ALL_IN_MILLS, BLACK_MILL + " reserve:w6,b6", "g1xd6")
        .with(READING, MorrisRules.NOTHING_TO_TAKE, "white a1:w d1:w reserve:w3,b3", "g1")
        .withDraws(
            Example.of(SLIDING, "a1-a4 d6-d7 a4-a1 d7-d6 a1-a4 d6-d7 a4-a1 d7-d6"),
            Example.of(SLIDING, "a1-a4 d6-d7").under("draw-after=2"));
  }
}
