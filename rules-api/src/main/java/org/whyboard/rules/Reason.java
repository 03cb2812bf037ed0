package org.whyboard.rules;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A rule, as the cause of a step or of a refusal. Keep each in a constant. Its words are the game's
 * texts:
 *
 * <ul>
 *   <li>{@code ID.title} and {@code ID.rule}: its heading and its paragraph on the rule card
 *   <li>{@code ID.reading}, if any: how the plugin reads what the published rule leaves open
 *   <li>{@code ID.step}: the sentence when it acts; {@link Turn} lists the placeholders
 *   <li>{@code ID.refusal}: the sentence when it forbids; {@link Moves} lists the placeholders
 *   <li>{@code ID.prompt}: what asks for a choice; see {@link Move#thenChoose}
 * </ul>
 */
public final class Reason {
  /** A seat has no move. Every game has words for it, for {@link Turn#pass}. */
  public static final Reason NO_MOVE = of("no-move");

  static final Reason NOBODY_MOVES = NO_MOVE.worded("nobody");
  static final Reason NO_PIECE = of("no-piece");
  static final Reason NOT_YOUR_PIECE = of("not-your-piece");
  static final Reason PLACE_ON_EMPTY = of("place-on-empty");
  static final Reason PLACE_OFF_BOARD = PLACE_ON_EMPTY.worded("unplayable");
  static final Reason PLACE_ONE_CELL = PLACE_ON_EMPTY.worded("moved");
  static final Reason GAME_OVER = of("game-over");
  static final Reason AMBIGUOUS = of("ambiguous-move");
  static final Reason UNEXPLAINED = of("unexplained");
  static final Reason REPETITION = of("repetition");
  static final Reason NO_PROGRESS = of("no-progress");

  private final String id;
  private final String suffix;
  private final @Nullable Value lastValue;

  /** A chain and not a map, because silent play makes these too. */
  private record Value(String name, Object value, @Nullable Value earlier) {}

  private Reason(String id, String suffix, @Nullable Value lastValue) {
    this.id = id;
    this.suffix = suffix;
    this.lastValue = lastValue;
  }

  /** Returns the rule with a public id, such as {@code stop-chip}. */
  public static Reason of(String id) {
    return new Reason(id, "", null);
  }

  /** Returns the same rule with the sentences {@code ID.step.NAME} and {@code ID.refusal.NAME}. */
  public Reason worded(String name) {
    return new Reason(id, "." + name, lastValue);
  }

  /**
   * Returns the same rule with one more placeholder for its sentence.
   *
   * @param name such as {@code count} for {@code {count}}
   * @param value a number, cell, seat or piece, or a list of them. A cell also offers {@code
   *     {name.piece}} and so on, and a step points cells out on the board.
   */
  public Reason with(String name, Object value) {
    return new Reason(id, suffix, new Value(name, value, lastValue));
  }

  /** The values in the order in which they were given. Of two with one name, the later counts. */
  Map<String, Object> values() {
    Map<String, Object> values = new LinkedHashMap<>();
    collect(lastValue, values);
    return values;
  }

  private static void collect(@Nullable Value last, Map<String, Object> values) {
    if (last != null) {
      collect(last.earlier, values);
      values.put(last.name, last.value);
    }
  }

  /** Returns the id that explanations and JSON show. */
  public String id() {
    return id;
  }

  String stepKey() {
    return id + ".step" + suffix;
  }

  String promptKey() {
    return id + ".prompt" + suffix;
  }

  String refusalKey() {
    return id + ".refusal" + suffix;
  }

  /** Reasons are equal if they are the same rule, however worded. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reason reason && id.equals(reason.id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return id;
  }
}
