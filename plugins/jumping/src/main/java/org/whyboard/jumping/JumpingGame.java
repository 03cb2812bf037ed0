package org.whyboard.jumping;

import static org.whyboard.rules.RuleCard.Source.PUBLISHED;
import static org.whyboard.rules.RuleCard.Source.READING;

import java.util.regex.Pattern;
import org.whyboard.rules.Example;
import org.whyboard.rules.Game;
import org.whyboard.rules.RuleCard;

/** A game built on {@link JumpingRules}. It inherits their sentences and their rule card. */
public abstract class JumpingGame implements Game {
  private static final Pattern SQUARE = Pattern.compile("([a-w])(\\d+)");

  /**
   * Returns the card of the rules that the jumping games share. The examples suit a board of at
   * least 7 by 7 on which White and Black are seats, with {@link #example} adapting them.
   */
  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(PUBLISHED, JumpingRules.WIN, example("c1:w d2:b", "c1xe3"))
        .with(PUBLISHED, JumpingRules.STEP, example("c1:w e7:b", "c1-d2"))
        .with(PUBLISHED, JumpingRules.DIAGONAL_ONLY, example("c1:w e7:b", "c1-c3"))
        .with(PUBLISHED, JumpingRules.OCCUPIED, example("c1:w d2:w e7:b", "c1-d2"))
        .with(PUBLISHED, JumpingRules.PAWN_FORWARD, example("e3:w e7:b", "e3-d2"))
        .with(PUBLISHED, JumpingRules.JUMP, example("c1:w d2:b e7:b", "c1xe3"))
        .with(PUBLISHED, JumpingRules.NOTHING_TO_JUMP, example("c1:w e7:b", "c1xe3"))
        .with(PUBLISHED, JumpingRules.OWN_PILE, example("c1:w d2:w e7:b", "c1xe3"))
        .with(PUBLISHED, JumpingRules.MUST_JUMP, example("c1:w g1:w d2:b e7:b", "g1-f2"))
        .with(PUBLISHED, JumpingRules.KEEP_JUMPING, example("a1:w b2:b b4:b e7:b", "a1xc3"))
        .with(READING, JumpingRules.JUMPED_ALREADY, example("c1:W d2:b e7:b", "c1xe3xc1"))
        .with(PUBLISHED, JumpingRules.TAKE_PRISONER, example("c1:w d2:b e7:b", "c1xe3"))
        .with(PUBLISHED, JumpingRules.NEW_JAILER, example("c1:w d2:bw e7:b", "c1xe3"))
        .with(PUBLISHED, JumpingRules.CROWN, crowning())
        .withDraws(
            example("c1:W e7:B", "c1-b2 e7-d6 b2-c1 d6-e7 c1-b2 e7-d6 b2-c1 d6-e7"),
            example("c1:W e7:B", "c1-b2 e7-d6").under("draw-after=2"));
  }

  /** Makes an example from text in which White, heading north, is to move against Black. */
  protected Example example(String piles, String moves) {
    return Example.of("white " + piles, moves);
  }

  /** Turns the squares in an example's text, such as {@code c1}, into a numbered board's. */
  protected static String numbered(String text, int size) {
    return SQUARE
        .matcher(text)
        .replaceAll(
            name -> {
              int file = name.group(1).charAt(0) - 'a';
              int rank = Integer.parseInt(name.group(2));
              return String.valueOf(size / 2 * (size - rank) + file / 2 + 1);
            });
  }

  /** Returns an example of crowning, which depends on where the board ends. */
  protected abstract Example crowning();
}
