package org.whyboard.english;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Dialect;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Texts;

/** Portable Draughts Notation 3.0, with set-ups such as {@code B:W18,K10:B1-4.} */
final class PdnDialect implements Dialect {
  private static final Pattern MOVE = Pattern.compile("\\d{1,3}\\s*[-xX:×]\\s*\\d");
  private static final Pattern SETUP = Pattern.compile("\\s*[BWbw]\\s*:");
  private static final Pattern SQUARES = Pattern.compile("(K?)(\\d{1,3})(?:[-–]K?(\\d{1,3}))?");

  @Override
  public Map<String, String> tags() {
    return Map.of("GameType", "21");
  }

  @Override
  public boolean claimsMove(String move) {
    return MOVE.matcher(move).lookingAt();
  }

  @Override
  public boolean claimsSetup(String setup) {
    return SETUP.matcher(setup).lookingAt();
  }

  @Override
  public Position readSetup(Board board, String setup) {
    if (!claimsSetup(setup)) {
      return board.position(setup);
    }
    String tidy = setup.replaceAll("[\\s\\h]", "").toUpperCase(Locale.ROOT);
    String[] fields =
        tidy.substring(0, tidy.length() - (tidy.endsWith(".") ? 1 : 0)).split(":", -1);
    StringBuilder text = new StringBuilder(fields[0].equals("B") ? "black" : "white");
    for (int i = 1; i < fields.length; i++) {
      if (fields[i].startsWith("B") || fields[i].startsWith("W")) {
        for (String squares : fields[i].substring(1).split(",", -1)) {
          append(board, fields[i].charAt(0), squares, text);
        }
      } else if (!fields[i].isEmpty()) {
        throw unreadable(fields[i]);
      }
    }
    return board.position(text.toString());
  }

  private static void append(Board board, char colour, String squares, StringBuilder text) {
    if (squares.isEmpty()) {
      return;
    }
    Matcher range = SQUARES.matcher(squares);
    if (!range.matches()) {
      throw unreadable(squares);
    }
    int first = Integer.parseInt(range.group(2));
    int last = range.group(3) == null ? first : Integer.parseInt(range.group(3));
    if (last < first) {
      throw unreadable(squares);
    }
    char letter = range.group(1).isEmpty() ? Character.toLowerCase(colour) : colour;
    for (int number = first; number <= last; number++) {
      text.append(' ').append(board.cell(String.valueOf(number))).append(':').append(letter);
    }
  }

  private static RuntimeException unreadable(String part) {
    return Texts.of(English.class)
        .error("setup.unreadable", part.substring(0, Math.min(20, part.length())));
  }

  @Override
  public String writeSetup(Position position) {
    StringBuilder text = new StringBuilder(position.toMove().special().toString());
    for (String id : List.of("white", "black")) {
      Seat seat = position.board().seat(id);
      List<Cell> cells = new ArrayList<>();
      position.cellsOf(seat).forEach(cells::add);
      cells.sort(Comparator.comparingInt(cell -> Integer.parseInt(cell.name())));
      List<String> squares = new ArrayList<>();
      for (Cell cell : cells) {
        squares.add((position.pile(cell).top().isSpecial() ? "K" : "") + cell.name());
      }
      text.append(':').append(seat.special()).append(String.join(",", squares));
    }
    return text.toString();
  }
}
