package org.whyboard.host.record;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/**
 * Reads the head of a typed-up score sheet as tags. The head begins with a line such as "Game:
 * Outwit", and ends at the row of move 1.
 */
final class SheetFields {
  /** The tag that holds what the sheet calls its game. */
  static final String GAME = "Game";

  /** Keeps a label such as "Lesson" or "Result" from passing for the tag of that name. */
  private static final String PREFIX = "Sheet_";

  private static final int MOST_LINES = 24;
  private static final int LONGEST_LINE = 400;
  private static final int LONGEST_GAME_LABEL = 8;
  private static final Pattern LABEL =
      Pattern.compile("(\\p{L}[\\p{L}\\p{N}]*+(?:[ -][\\p{L}\\p{N}]++){0,2})\\h*+:");
  private static final Pattern NEXT_LABEL = Pattern.compile("[\\h,;|]\\p{L}{2,}+\\h?:(?!\\S)");
  private static final Pattern FILLING = Pattern.compile("^[\\h_,;|]+|[\\h_,;|]+$");
  private static final Pattern FIRST_ROW = Pattern.compile("[\\h|]*+1(?:[.),;|\\h].*)?");
  private static final Pattern PILE = Pattern.compile("\\h*+(?:\\p{L}?\\d++|reserve):\\S");

  private final CharSource source;

  /** Where the head that is being read ends. */
  private int end;

  SheetFields(CharSource source) {
    this.source = source;
  }

  /** Returns the field that starts at an index, or null. */
  @Nullable TagText at(int start, boolean startsLine) {
    if (start >= end && startsLine && isGameLabel(start)) {
      TagText game = field(start);
      boolean named = game != null && game.value().matches("\\p{L}.*");
      end = named ? firstRow(start) : end;
    }
    return start < end ? field(start) : null;
  }

  private boolean isGameLabel(int start) {
    int after = start;
    while (after < start + LONGEST_GAME_LABEL && source.isLetter(after)) {
      after++;
    }
    return after > start
        && source.at(source.skipSpaces(after)) == ':'
        && Vocabulary.GAME.has(source.text(start, after));
  }

  /** Returns where the row of move 1 starts, or 0 if none is near. */
  private int firstRow(int from) {
    int start = from;
    for (int lines = 0; lines < MOST_LINES; lines++) {
      String line = line(start);
      if (FIRST_ROW.matcher(line).matches()) {
        return start;
      } else if (!CharSource.isBreak(source.at(start + line.length()))) {
        break;
      }
      start = source.skipLineBreak(start + line.length());
    }
    return 0;
  }

  private String line(int start) {
    int stop = start;
    while (stop < start + LONGEST_LINE && !source.endsLine(stop)) {
      stop++;
    }
    return source.text(start, stop);
  }

  private @Nullable TagText field(int start) {
    String line = line(start);
    Matcher label = LABEL.matcher(line);
    if (!label.lookingAt()) {
      return null;
    }
    Matcher next = NEXT_LABEL.matcher(line);
    int length = next.find(label.end()) ? next.start() : line.length();
    String word = label.group(1);
    String value = FILLING.matcher(line.substring(label.end(), length)).replaceAll("");
    if (Vocabulary.POSITION.has(word) && value.contains(":")) {
      return position(value, start + length);
    }
    String name = PREFIX + word.replace(' ', '_');
    if (Vocabulary.OPTIONS.has(word) && value.contains("=")) {
      name = Tags.OPTIONS;
    } else if (Vocabulary.DATE.has(word)) {
      name = Tags.DATE;
    } else if (!Vocabulary.EXAMPLE.has(word) && isPlay(value)) {
      return null;
    } else if (Vocabulary.GAME.has(word)) {
      name = GAME;
    }
    return new TagText(name, value, start + length, true);
  }

  /** A long position goes on in the next line. */
  private TagText position(String first, int firstEnd) {
    StringBuilder value = new StringBuilder(first);
    int stop = firstEnd;
    while (CharSource.isBreak(source.at(stop))) {
      int next = source.skipLineBreak(stop);
      String line = line(next);
      if (!PILE.matcher(line).lookingAt()) {
        break;
      }
      value.append(' ').append(line.strip());
      stop = next + line.length();
    }
    return new TagText(Tags.FEN, value.toString(), stop, true);
  }

  /** "Light: f4-f1" is a move with its label, wherever it stands. */
  private static boolean isPlay(String value) {
    List<Token> tokens = Lexer.tokens(value, 1);
    return tokens.stream().anyMatch(token -> token.is(Kind.MOVE))
        || (!tokens.isEmpty() && tokens.stream().allMatch(token -> token.is(Kind.CELL)));
  }

  /** Returns a record in which the fields that are labelled with a seat name its player. */
  static RecordText withPlayers(RecordText record, Referee referee) {
    if (!record.tags().containsKey(GAME)) {
      return record;
    }
    Labels labels = new Labels(referee, Map.of());
    Map<String, String> tags = new LinkedHashMap<>();
    record
        .tags()
        .forEach(
            (name, value) -> {
              String label = name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : "";
              List<Seat> seats = labels.seats(label.replace('_', ' '));
              String player = seats.size() == 1 ? Tags.player(seats.get(0)) : name;
              tags.put(Tags.find(record.tags(), player) == null ? player : name, value);
            });
    return new RecordText(
        record.number(), record.line(), record.text(), Collections.unmodifiableMap(tags));
  }
}
