package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;

/** An annotator's arrow, or a marked cell if both ends are the same. */
public record Shape(Colour colour, Cell from, Cell to) {
  private static final String ARROWS = "cal";
  private static final String CELLS = "csl";

  /** The four colours of PGN, each written as its first letter. */
  public enum Colour {
    GREEN,
    RED,
    YELLOW,
    BLUE
  }

  boolean isArrow() {
    return !from.equals(to);
  }

  static List<Shape> read(Board board, Notes notes) {
    List<Shape> shapes = new ArrayList<>();
    for (String command : List.of(ARROWS, CELLS)) {
      for (String item : items(String.join(",", notes.commands(command)))) {
        Shape shape = read(board, command, item);
        if (shape != null) {
          shapes.add(shape);
        }
      }
    }
    return List.copyOf(shapes);
  }

  /** Replaces the shapes. Those that stay keep their place, as does whatever is not a shape. */
  static Notes write(Board board, Notes notes, List<Shape> shapes) {
    Notes changed = notes;
    for (String command : List.of(ARROWS, CELLS)) {
      List<Shape> missing = new ArrayList<>(shapes);
      missing.removeIf(shape -> shape.isArrow() != command.equals(ARROWS));
      List<List<String>> lists = new ArrayList<>();
      for (String value : notes.commands(command)) {
        List<String> kept = new ArrayList<>();
        for (String item : items(value)) {
          Shape shape = read(board, command, item);
          if (shape == null || missing.remove(shape)) {
            kept.add(item);
          }
        }
        lists.add(kept);
      }
      if (lists.isEmpty()) {
        lists.add(new ArrayList<>());
      }
      missing.forEach(shape -> lists.get(lists.size() - 1).add(shape.write(board)));
      List<String> values = lists.stream().map(items -> String.join(",", items)).toList();
      changed = changed.withCommands(command, values).withoutEmpty(command);
    }
    return changed;
  }

  private String write(Board board) {
    boolean runTogether = board.isNumbered() || to.name().startsWith("x");
    String end = isArrow() ? (runTogether ? "-" : "") + to.name() : "";
    return colour.name().charAt(0) + from.name() + end;
  }

  private static List<String> items(String value) {
    return Stream.of(value.split("[,\\s]+", -1)).filter(item -> !item.isEmpty()).toList();
  }

  private static @Nullable Shape read(Board board, String command, String item) {
    int colour = "GRYB".indexOf(item.toUpperCase(Locale.ROOT).charAt(0));
    try {
      String cells = item.substring(1);
      List<Cell> path = command.equals(ARROWS) ? board.path(cells) : List.of(board.cell(cells));
      return colour < 0 || path.size() > 2
          ? null
          : new Shape(Colour.values()[colour], path.get(0), path.get(path.size() - 1));
    } catch (InputException e) {
      return null;
    }
  }
}
