package org.whyboard.rules;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something that players choose before a game. Its words are the game's texts {@code option.ID},
 * {@code option.ID.help} and, for each choice, {@code option.ID.VALUE}.
 */
public final class Option {
  /** What sort of value an option takes. */
  public enum Kind {
    /** One of {@link Option#choices}. */
    CHOICE,
    /** A whole number from {@link Option#min} to {@link Option#max}. */
    NUMBER,
    /** Cell names separated by commas, or {@code none}, or {@code usual}. */
    CELLS
  }

  static final String DRAW_AFTER = "draw-after";
  static final String NO_CELLS = "none";

  private final String id;
  private final Kind kind;
  private final String defaultValue;
  private final List<String> choices;
  private final int min;
  private final int max;

  private Option(String id, Kind kind, String initial, List<String> choices, int min, int max) {
    this.id = id;
    this.kind = kind;
    this.defaultValue = initial;
    this.choices = choices;
    this.min = min;
    this.max = max;
  }

  /** Returns an option that takes one of some lower-case words. The first is the default. */
  public static Option choice(String id, String... choices) {
    return new Option(id, Kind.CHOICE, choices[0], List.of(choices), 0, 0);
  }

  /** Returns an option that takes a whole number. */
  public static Option number(String id, int defaultValue, int min, int max) {
    return new Option(id, Kind.NUMBER, String.valueOf(defaultValue), List.of(), min, max);
  }

  /**
   * Returns {@code draw-after}, the number of moves without progress that makes a draw. A game
   * lists it only to have a default other than 100.
   */
  public static Option drawAfter(int defaultValue) {
    return number(DRAW_AFTER, defaultValue, 0, 10_000);
  }

  /**
   * Returns an option that takes cells. Its default, {@code usual}, leaves them to the game. If the
   * board has a region with the same id, the position editor sets the option by clicking.
   */
  public static Option cells(String id) {
    return new Option(id, Kind.CELLS, "usual", List.of(), 0, 0);
  }

  /** Returns the name used in {@code name=value}. */
  public String id() {
    return id;
  }

  /** Returns what sort of value it takes. */
  public Kind kind() {
    return kind;
  }

  /** Returns the value when none is chosen. */
  public String defaultValue() {
    return defaultValue;
  }

  /** Returns the values of a {@link Kind#CHOICE}; for other kinds, none. */
  public List<String> choices() {
    return choices;
  }

  /** Returns the least value of a {@link Kind#NUMBER}. */
  public int min() {
    return min;
  }

  /** Returns the greatest value of a {@link Kind#NUMBER}. */
  public int max() {
    return max;
  }

  /** Checks a typed value and returns its usual spelling. */
  String normalise(String typed) {
    String value = typed.toLowerCase(Locale.ROOT);
    if (kind == Kind.CELLS) {
      List<String> names = Words.split(value, ',');
      return names.isEmpty() ? NO_CELLS : String.join(",", names);
    }
    if (kind == Kind.CHOICE) {
      if (!choices.contains(value)) {
        throw Texts.COMMON.error("options.choice", id, Words.excerpt(typed), choices);
      }
      return value;
    }
    Integer number = wholeNumber(value);
    if (number == null || number < min || number > max) {
      throw Texts.COMMON.error("options.number", id, Words.excerpt(typed), min, max);
    }
    return number.toString();
  }

  private static @Nullable Integer wholeNumber(String value) {
    try {
      return Integer.valueOf(value);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  @Override
  public String toString() {
    return id;
  }
}
