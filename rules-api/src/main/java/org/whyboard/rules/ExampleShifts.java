package org.whyboard.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An example moved across a board, for options under which it does not work where it stands. */
final class ExampleShifts {
  private record Shift(int files, int ranks) {
    @Nullable Cell of(Cell cell, Board board) {
      Cell moved = board.at(cell.file() + files, cell.rank() + ranks);
      return moved != null && moved.isPlayable() ? moved : null;
    }
  }

  private ExampleShifts() {}

  /** Returns an example that works on one board at each place on another, the nearest first. */
  static List<Example> of(Example example, Board written, Board board) {
    List<Shift> shifts = new ArrayList<>();
    for (int files = 1 - written.files(); files < board.files(); files++) {
      for (int ranks = 1 - written.ranks(); ranks < board.ranks(); ranks++) {
        shifts.add(new Shift(files, ranks));
      }
    }
    shifts.sort(Comparator.comparingInt(shift -> Math.abs(shift.files) + Math.abs(shift.ranks)));
    Position start = written.position(example.position);
    List<Example> examples = new ArrayList<>();
    for (Shift shift : shifts) {
      String moves = moves(example, written, board, shift);
      if (moves != null) {
        examples.add(Example.of(position(start, board, shift), moves));
      }
    }
    return examples;
  }

  private static @Nullable String moves(Example example, Board written, Board board, Shift shift) {
    StringJoiner moves = new StringJoiner(" ");
    for (String move : Words.split(example.moves)) {
      StringJoiner path = new StringJoiner("-");
      for (Cell cell : written.path(move)) {
        Cell moved = shift.of(cell, board);
        if (moved == null) {
          return null;
        }
        path.add(moved.name());
      }
      moves.add(path.toString());
    }
    return moves.toString();
  }

  /** A pile that would leave the board stays put: it may be there only to keep its seat in play. */
  private static String position(Position start, Board board, Shift shift) {
    StringJoiner text = new StringJoiner(" ").add(start.toMove().id());
    for (Cell cell : start.board().cells()) {
      if (!start.isEmpty(cell)) {
        Cell moved = shift.of(cell, board);
        text.add((moved == null ? cell : moved).name() + ":" + start.pile(cell));
      }
    }
    return text.toString();
  }
}
