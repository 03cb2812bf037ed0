package org.whyboard.rules.kit;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/**
 * Checks a game by playing it. In seeded random games under each option and preset, moves must be
 * the same every time, steps must replay, every step and refusal must have a sentence and a place
 * on the rule card, every illegal attempt must have a reason, and notation must read back. The
 * steps of every legal move on the way must match that move: the piece lands on its cells in order,
 * captures where it says, and stops where the steps say, or is placed on its cell, and a step deals
 * with each cell that is chosen. Prompts, scores and presets must have their words, a move limit
 * must end the game, and the game's library must replay.
 *
 * <pre>{@code
 * @Test
 * void conforms() {
 *   Conformance.verify(new MyGame());
 * }
 * }</pre>
 */
public final class Conformance {
  /** Trying every move multiplies the work, which must not keep slow rules from being installed. */
  private static final Duration TIME_FOR_EVERY_MOVE = Duration.ofSeconds(5);

  private Conformance() {}

  /**
   * Runs every check. It takes about a second, and gives the same report every time. Only for rules
   * that need more than five seconds does it go on with just the moves that its games choose.
   */
  public static Report check(Game game) {
    long started = System.nanoTime();
    return check(game, () -> System.nanoTime() - started < TIME_FOR_EVERY_MOVE.toNanos());
  }

  static Report check(Game game, BooleanSupplier hasTime) {
    Findings findings = new Findings();
    findings.guard(() -> checkAll(game, findings, hasTime));
    return findings.report();
  }

  private static void checkAll(Game game, Findings findings, BooleanSupplier hasTime) {
    WordCheck words = new WordCheck(game, findings);
    CardCheck card = new CardCheck(game, words, findings);
    findings.guard(card::run);
    findings.guard(
        () -> {
          List<String> optionSets = new OptionCheck(game, words, findings).run();
          for (String options : optionSets) {
            new PlayoutCheck(game, options, words, findings, hasTime).run(optionSets.size());
          }
        });
    // These come last, so that a fault which a game from the start shows is reported with one.
    findings.guard(card::checkExampleSteps);
    findings.guard(() -> new LibraryCheck(game, findings).run());
    findings.guard(words::checkFiles);
  }

  /**
   * Runs every check, for a unit test.
   *
   * @throws AssertionError listing the failures, each with the shortest game found that shows it
   */
  public static void verify(Game game) {
    Report report = check(game);
    if (!report.passed()) {
      StringBuilder message = new StringBuilder();
      for (Text failure : report.failures()) {
        message.append(System.lineSeparator()).append(failure.in(Locale.getDefault()));
      }
      throw new AssertionError(message.toString());
    }
  }
}
