package org.whyboard.jumping;

import static org.whyboard.jumping.PdnDialect.TEXTS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;

/** The standard's {@code FEN} tag, such as {@code B:W18,K10:B1-4:H0:F23}. */
record PdnSetup(Board board, PdnSquares squares) {
  private static final Pattern START = Pattern.compile("\\s*[BWbw?]\\s*:");
  private static final Pattern COUNTER = Pattern.compile("[hf]\\d{1,6}");
  private static final Pattern CAPITAL = Pattern.compile("(?<=^|:)[a-z]|k");
  private static final Pattern PIECES =
      Pattern.compile("(k?)(?:([a-j]\\d\\d?)|(\\d{1,3})(?:-k?(\\d{1,3}))?)");

  static boolean isOne(String text) {
    return START.matcher(text).lookingAt();
  }

  private static List<String> fields(String setup) {
    return List.of(tidy(setup).split(":", -1));
  }

  private static String tidy(String setup) {
    return setup.replaceAll("[\\s\\h]|\\.\\s*$", "").replace('–', '-');
  }

  static boolean saysWhoMoves(String setup) {
    return !setup.stripLeading().startsWith("?");
  }

  /** Reads a text in lower case, as the methods below do. */
  static int moveNumber(String setup) {
    int number = 1;
    for (String field : fields(setup)) {
      if (field.startsWith("f") && COUNTER.matcher(field).matches()) {
        number = Integer.parseInt(field.substring(1));
      }
    }
    return Math.max(1, number);
  }

  /** Only the files of squares stay in lower case. */
  static String rewritten(String setup) {
    return CAPITAL
        .matcher(tidy(setup))
        .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
  }

  Position read(String setup) {
    List<String> fields = fields(setup);
    StringBuilder text =
        new StringBuilder(seat(saysWhoMoves(setup) ? fields.get(0) : squares.starter()).id());
    Set<String> listed = new HashSet<>();
    for (String field : fields.subList(1, fields.size())) {
      if (field.startsWith("b") || field.startsWith("w")) {
        String colour = field.substring(0, 1).toUpperCase(Locale.ROOT);
        if (!listed.add(colour)) {
          throw TEXTS.error("setup.twice", colour);
        }
        for (String pieces : field.substring(1).split(",", -1)) {
          append(seat(colour), pieces, text);
        }
      } else if (!field.isEmpty() && !COUNTER.matcher(field).matches()) {
        throw unreadable(field);
      }
    }
    return board.position(text.toString());
  }

  private void append(Seat seat, String pieces, StringBuilder text) {
    if (pieces.isEmpty()) {
      return;
    }
    Matcher parts = PIECES.matcher(pieces);
    // Programs disagree on which colour stands where, if a numbered game is given in letters.
    if (!parts.matches() || (parts.group(2) != null && !squares.lettered())) {
      throw unreadable(pieces);
    }
    List<String> names = new ArrayList<>();
    if (parts.group(2) != null) {
      names.add(parts.group(2));
    } else {
      int first = Integer.parseInt(parts.group(3));
      int last = parts.group(4) == null ? first : Integer.parseInt(parts.group(4));
      for (int number = first; number <= last; number++) {
        names.add(String.valueOf(number));
      }
    }
    if (names.isEmpty()) {
      throw unreadable(pieces);
    }
    Piece piece = parts.group(1).isEmpty() ? seat.plain() : seat.special();
    names.forEach(
        name -> text.append(' ').append(squares.cell(board, name)).append(':').append(piece));
  }

  private static InputException unreadable(String part) {
    return TEXTS.error("setup.unreadable", PdnSquares.excerpt(part).toUpperCase(Locale.ROOT));
  }

  /** The colour that a record says starts is the game's first seat, whatever that is called. */
  private Seat seat(String colour) {
    return board.seats().get(colour.equalsIgnoreCase(squares.starter()) ? 0 : 1);
  }

  String write(Position position) {
    StringBuilder text = new StringBuilder(position.toMove().equals(seat("W")) ? "W" : "B");
    for (String colour : List.of("W", "B")) {
      List<Cell> cells = new ArrayList<>();
      position.cellsOf(seat(colour)).forEach(cells::add);
      cells.sort(Comparator.comparingInt((Cell cell) -> -cell.rank()).thenComparing(Cell::file));
      List<String> names = new ArrayList<>();
      for (Cell cell : cells) {
        names.add((position.pile(cell).top().isSpecial() ? "K" : "") + squares.name(board, cell));
      }
      text.append(':').append(colour).append(String.join(",", names));
    }
    return text.toString();
  }
}
