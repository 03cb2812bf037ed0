package org.whyboard.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.ExtensionPoint;

/**
 * A game that a plugin offers. Annotate the class with PF4J's {@code @Extension}; a variant extends
 * its base game's class.
 *
 * <p>Its words are in the properties file named after the class, as {@link Texts} describes:
 *
 * <ul>
 *   <li>{@code game.name}, {@code game.summary}, {@code game.credit}, and optionally {@code
 *       game.reading} for a reading that belongs to no single rule
 *   <li>{@code seat.ID}, {@code region.ID}, {@code piece.plain} and {@code piece.special}
 *   <li>the keys of each {@link Reason}, {@link Option} and {@link Preset}, and {@code score.ID}
 * </ul>
 */
public interface Game extends ExtensionPoint {
  /** Returns the name that records and commands use: lower-case letters, digits and hyphens. */
  String id();

  /** Returns the game's own options. The referee adds {@link Option#drawAfter} if they lack it. */
  default List<Option> options() {
    return List.of();
  }

  /** Returns the sets of options that it recommends, besides the defaults. */
  default List<Preset> presets() {
    return List.of();
  }

  /**
   * Returns the rules under the chosen options.
   *
   * @throws InputException if the options cannot be played; see {@link Settings#reject}
   */
  Rules rules(Settings settings);

  /** Returns every rule of the game in teaching order. The referee adds the common ones. */
  RuleCard card();

  /** Returns how other programs write this game's records, or null if only Whyboard does. */
  default @Nullable Dialect dialect() {
    return null;
  }
}
