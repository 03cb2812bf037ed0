package org.whyboard.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A value for each of a game's options. */
public final class Settings {
  private final List<Option> options;
  private final Map<String, String> values;
  private final Texts texts;

  private Settings(List<Option> options, Map<String, String> values, Texts texts) {
    this.options = options;
    this.values = values;
    this.texts = texts;
  }

  /** Reads {@code name=value} pairs. Of two values for one option, the later counts. */
  static Settings read(Game game, String text) {
    List<Option> options = new ArrayList<>(game.options());
    if (options.stream().noneMatch(Settings::isDrawAfter)) {
      options.add(Option.drawAfter(100));
    }
    Map<String, String> values = new HashMap<>();
    for (String pair : Words.split(Words.closeUp(Words.closeUp(text, '='), ','), ';')) {
      int sign = pair.indexOf('=');
      if (sign < 1) {
        throw Texts.COMMON.error("options.form", Words.excerpt(pair));
      }
      Option option = find(options, pair.substring(0, sign));
      values.put(option.id(), option.normalise(pair.substring(sign + 1)));
    }
    return new Settings(List.copyOf(options), values, Texts.of(game.getClass()));
  }

  private static boolean isDrawAfter(Option option) {
    return option.id().equals(Option.DRAW_AFTER) && option.kind() == Option.Kind.NUMBER;
  }

  int drawAfter() {
    return number(options.stream().filter(Settings::isDrawAfter).toList().get(0));
  }

  private static Option find(List<Option> options, String id) {
    for (Option option : options) {
      if (option.id().equalsIgnoreCase(id)) {
        return option;
      }
    }
    throw Texts.COMMON.error("options.unknown", Words.excerpt(id), options);
  }

  /** Returns the game's options, and {@code draw-after}. */
  public List<Option> options() {
    return options;
  }

  /** Returns an option's value as it is written. */
  public String value(Option option) {
    return values.getOrDefault(option.id(), option.defaultValue());
  }

  /** Returns the value of a {@link Option.Kind#NUMBER}. */
  public int number(Option option) {
    return Integer.parseInt(value(option));
  }

  /**
   * Returns the value of a {@link Option.Kind#CELLS}, each cell once, in the board's order.
   *
   * @param option the option
   * @param board where to look the cells up
   * @param usual the names, separated by commas, to use if none were chosen
   * @throws InputException unless each is a playable cell of the board
   */
  public List<Cell> cells(Option option, Board board, String usual) {
    List<Cell> named = new ArrayList<>();
    String value = value(option).equals(option.defaultValue()) ? usual : value(option);
    for (String name : Words.split(value.equals(Option.NO_CELLS) ? "" : value, ',')) {
      Cell cell = board.find(name);
      if (cell == null || !cell.isPlayable()) {
        throw Texts.COMMON.error("options.cell", option.id(), Words.excerpt(name));
      }
      named.add(cell);
    }
    List<Cell> ordered = new ArrayList<>(board.cells());
    ordered.retainAll(named);
    return List.copyOf(ordered);
  }

  /** Returns an exception to throw from {@link Game#rules}, with a sentence of the game's. */
  public InputException reject(String key, Object... arguments) {
    return texts.error(key, arguments);
  }

  /** Returns the options that differ from their defaults, as {@link Referee#of} reads them. */
  @Override
  public String toString() {
    List<String> pairs = new ArrayList<>();
    for (Option option : options) {
      if (!value(option).equals(option.defaultValue())) {
        pairs.add(option.id() + "=" + value(option));
      }
    }
    return String.join(" ", pairs);
  }
}
