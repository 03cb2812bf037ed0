package org.whyboard.jumping;

import static org.whyboard.rules.RuleCard.Source.PUBLISHED;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Example;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;

/** A game built on {@link FlyingRules}. It inherits their sentences and their rule card. */
public abstract class FlyingGame extends JumpingGame {
  /** Returns the card of the flying rules. The examples suit a board of at least 8 by 8. */
  @Override
  public RuleCard card() {
    Example takingMost = takingMost();
    RuleCard card =
        RuleCard.empty()
            .with(PUBLISHED, JumpingRules.WIN, example("c3:w d4:b", "c3xe5"))
            .with(PUBLISHED, JumpingRules.STEP, example("b2:W c7:b", "b2-f6"))
            .with(PUBLISHED, JumpingRules.DIAGONAL_ONLY, example("c3:w e7:b", "c3-c5"))
            .with(PUBLISHED, JumpingRules.OCCUPIED, example("c3:w d4:w e7:b", "c3-d4"))
            .with(PUBLISHED, JumpingRules.PAWN_FORWARD, example("e3:w e7:b", "e3-d2"))
            .with(PUBLISHED, JumpingRules.JUMP, example("a1:W d4:b a7:b", "a1xf6"))
            .with(PUBLISHED, FlyingRules.CAPTURE, example("e5:w d4:b e7:b", "e5xc3"))
            .with(PUBLISHED, JumpingRules.NOTHING_TO_JUMP, example("c3:w e7:b", "c3xe5"))
            .with(PUBLISHED, JumpingRules.OWN_PILE, example("c3:w d4:w e7:b", "c3xe5"))
            .with(PUBLISHED, JumpingRules.MUST_JUMP, example("c3:w g3:w d4:b e7:b", "g3-f4"))
            .with(PUBLISHED, JumpingRules.KEEP_JUMPING, example("a1:w b2:b b4:b e7:b", "a1xc3"))
            .with(PUBLISHED, JumpingRules.TAKE_MOST, takingMost)
            .with(PUBLISHED, JumpingRules.JUMPED_ALREADY, example("e5:W d4:b g7:b", "e5xc3xf6"))
            .with(PUBLISHED, JumpingRules.CROWN, crowning())
            .with(
                PUBLISHED,
                Reason.of("repetition"),
                example("c1:W e7:B", "c1-b2 e7-d6 b2-c1 d6-e7 c1-b2 e7-d6 b2-c1 d6-e7"))
            .with(
                PUBLISHED,
                Reason.of("no-progress"),
                example("c1:W e7:B", "c1-b2 e7-d6").under("draw-after=2"));
    return takingMost == null ? card.without(JumpingRules.TAKE_MOST) : card;
  }

  /** Returns a capture that is refused for being too short, or null if the choice is free. */
  protected @Nullable Example takingMost() {
    return null;
  }
}
