package org.whyboard.host.ui.kit;

/** How fast things move on screen, and whether they move at all. */
public final class Motion {
  private static volatile boolean reduced;
  private static volatile int speedPercent = 100;

  private Motion() {}

  public static void choose(boolean reduceMotion, int percentOfUsualSpeed) {
    reduced = reduceMotion;
    speedPercent = Math.max(1, percentOfUsualSpeed);
  }

  /** Returns how long an animation lasts at the chosen speed: 0 with reduced motion. */
  public static int animationMillis(int usual) {
    return reduced ? 0 : pauseMillis(usual);
  }

  /** Returns how long a pause for reading lasts at the chosen speed. */
  public static int pauseMillis(int usual) {
    return usual * 100 / speedPercent;
  }
}
