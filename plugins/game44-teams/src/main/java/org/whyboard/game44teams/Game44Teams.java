package org.whyboard.game44teams;

import org.jspecify.annotations.Nullable;
import org.pf4j.Extension;
import org.whyboard.game44.Game44;
import org.whyboard.game44.Game44Rules;
import org.whyboard.jumping.JumpingRules;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;

/** Game 44 with Black and Yellow against Red and White. */
@Extension
public class Game44Teams extends Game44 {
  private static final Reason PARTNER_PILE = Reason.of("partner-pile");

  @Override
  public String id() {
    return "game44-teams";
  }

  @Override
  public RuleCard card() {
    return super.card()
        .with(RuleCard.Source.VARIANT, JumpingRules.WIN, "black c1:b d2:r b6:y", "c1xe3")
        .with(RuleCard.Source.VARIANT, PARTNER_PILE, "black c1:b d2:y a5:r", "c1xe3");
  }

  @Override
  public Rules rules(Settings settings) {
    return new Game44Rules(settings) {
      @Override
      public boolean arePartners(Seat one, Seat other) {
        return one.next().next() == other;
      }

      @Override
      protected @Nullable Reason protection(Seat mover, Seat owner) {
        return arePartners(mover, owner) ? PARTNER_PILE : super.protection(mover, owner);
      }
    };
  }
}
