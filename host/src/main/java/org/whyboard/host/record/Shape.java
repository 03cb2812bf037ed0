package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

  public boolean isArrow() {
    return !from.equals(to);
  }

  static List<Shape> read(Board board, Notes notes) {
    List<Shape> shapes = new ArrayList<>();
    for (String command : List.of(ARROWS, CELLS)) {
      for (String item : items(notes, command)) {
        Shape shape = read(board, command, item);
        if (shape != null) {
          shapes.add(shape);
        }
      }
    }
    return List.copyOf(shapes);
  }

  /** Replaces the shapes, and keeps whatever in their commands is not one. */
  static Notes write(Board board, Notes notes, List<Shape> shapes) {
    Notes changed = notes;
    for (String command : List.of(ARROWS, CELLS)) {
      List<String> items = items(notes, command);
      items.removeIf(item -> read(board, command, item) != null);
      for (Shape shape : shapes) {
        if (shape.isArrow() == command.equals(ARROWS)) {
          items.add(shape.write(board));
        }
      }
      changed = changed.withCommand(command, items.isEmpty() ? null : String.join(",", items));
    }
    return changed;
  }

  private String write(Board board) {
    boolean runTogether = board.isNumbered() || to.name().startsWith("x");
    String end = isArrow() ? (runTogether ? "-" : "") + to.name() : "";
    return colour.name().charAt(0) + from.name() + end;
  }

  private static List<String> items(Notes notes, String command) {
    List<String> items = new ArrayList<>();
    for (String value : notes.commands(command)) {
      items.addAll(List.of(value.split("[,\\s]+", -1)));
    }
    items.removeIf(String::isEmpty);
    return items;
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
