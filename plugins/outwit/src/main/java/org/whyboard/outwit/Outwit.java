package org.whyboard.outwit;

import static org.whyboard.rules.RuleCard.Source.HOUSE;
import static org.whyboard.rules.RuleCard.Source.PUBLISHED;

import org.pf4j.Extension;
import org.whyboard.rules.Example;
import org.whyboard.rules.Game;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;

/** Outwit (Parker Brothers, 1978). A variant extends this class and {@link OutwitRules}. */
@Extension
public class Outwit implements Game {
  @Override
  public String id() {
    return "outwit";
  }

  @Override
  public Rules rules(Settings settings) {
    return new OutwitRules(OutwitRules.standardBoard().build());
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(
            PUBLISHED,
            OutwitRules.WIN,
            "light g4:l h8:l i8:l g9:l h9:L i9:l g10:l h10:l i10:l e6:d",
            "g4-g8")
        .with(PUBLISHED, OutwitRules.SLIDE, "light d5:l f8:d", "d5-i5")
        .with(PUBLISHED, OutwitRules.STRAIGHT_ONLY, "light d5:l f9:d", "d5-f7")
        .with(PUBLISHED, OutwitRules.SLIDE_ALL_THE_WAY, "light d5:l f8:d", "d5-g5")
        .with(PUBLISHED, OutwitRules.STOP_EDGE, "light f4:l d7:d", "f4-f1")
        .with(PUBLISHED, OutwitRules.STOP_CHIP, "light f4:l f8:d", "f4-f7")
        .with(PUBLISHED, OutwitRules.STOP_ENEMY_CORNER, "light g2:l e6:d", "g2-d2")
        .with(PUBLISHED, OutwitRules.POWER_LINES, "light e5:L c8:d", "e5-g6")
        .with(PUBLISHED, OutwitRules.POWER_STOP, "light c4:L c8:d", "c4-e6")
        .with(PUBLISHED, OutwitRules.ENTER_CORNER, "light e4:l d9:l e6:d", "d9-i9")
        .with(PUBLISHED, OutwitRules.STOP_OWN_CORNER, "light e4:l i9:l e6:d", "i9-g9")
        .with(HOUSE, Reason.NO_MOVE, "light b6:l a9:l a10:d", "b6-b10")
        .withDraws(
            // Short moves, which a variant that changes how chips slide is likely to keep.
            Example.of("light d5:L f7:D", "d5-f5 f7-d7 f5-d5 d7-f7 d5-f5 f7-d7 f5-d5 d7-f7"),
            Example.of("light d5:L f7:D", "d5-f5 f7-d7").under("draw-after=2"));
  }
}
