package org.whyboard.host.record;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text form of a tag, {@code [Name "value"]}.
 *
 * @param closed false if nothing but the end of its line shows where the value ends, and the value
 *     may hold moves
 */
record TagText(String name, String value, int end, boolean closed) {
  private static final String QUOTES = "\"“”„‟«»″'‘’‚";
  private static final int REACH = 1000;
  private static final int MOST_WORDS = 4;
  private static final List<String> KNOWN =
      List.of(Tags.EVENT, Tags.VARIANT, Tags.OPTIONS, Tags.FEN, Tags.RESULT);
  private static final Pattern NOT_IN_PDN = Pattern.compile("^[^A-Z]|[^\\w]");
  private static final Pattern CODE = Pattern.compile("(?:^T)?_x([0-9A-F]{4})_");

  /** PDN's names are ASCII and start with a capital, so other characters go by their codes. */
  static String write(String name, String value, boolean pdn) {
    String safe = Escapes.inLine(value).replace("\\", "\\\\").replace("\"", "\\\"");
    return "[" + (pdn ? identifier(name) : name) + " \"" + safe + "\"]";
  }

  private static String identifier(String name) {
    return NOT_IN_PDN
        .matcher(name)
        .replaceAll(
            found ->
                (found.start() == 0 ? "T" : "")
                    + String.format(Locale.ROOT, "_x%04X_", (int) found.group().charAt(0)));
  }

  private static String name(String written) {
    boolean oneWord = written.chars().allMatch(Notes.Command::isNameCharacter);
    String name = oneWord ? written : written.replaceAll("[^\\p{L}\\p{Nd}_-]+", "_");
    if (!name.contains("_x")) {
      return name;
    }
    String decoded =
        CODE.matcher(name)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(1), 16))));
    return decoded.chars().allMatch(Notes.Command::isNameCharacter) ? decoded : name;
  }

  /** Whether a bracket, a name and a quotation mark start here. */
  static boolean opens(CharSource source, int start) {
    return source.at(start) == '[' && quotedNameEnd(source, source.skipSpaces(start + 1), 1) > 0;
  }

  /** Returns the end of a name of up to so many words, or 0 unless a quotation mark follows. */
  private static int quotedNameEnd(CharSource source, int start, int words) {
    int end = wordEnd(source, start);
    int next = valueStart(source, end);
    if (end == start || (next == end && source.isOneOf(end, "'’"))) {
      return 0;
    }
    if (source.isOneOf(next, QUOTES)) {
      return end;
    }
    return words > 1 && next == source.skipSpaces(end) ? quotedNameEnd(source, next, words - 1) : 0;
  }

  /**
   * Reads the tag at a bracket, or returns null if it holds something else.
   *
   * @param amongTags whether a name of several words will do, or any name with no quotation marks
   */
  static @Nullable TagText read(CharSource source, int start, boolean amongTags) {
    int nameStart = source.skipSpaces(start + 1);
    int nameEnd = quotedNameEnd(source, nameStart, amongTags ? MOST_WORDS : 1);
    if (nameEnd > 0) {
      return quoted(source, name(source.text(nameStart, nameEnd)), valueStart(source, nameEnd));
    }
    nameEnd = wordEnd(source, nameStart);
    String name = source.text(nameStart, nameEnd);
    boolean word = !name.isEmpty() && source.isLetter(nameStart) && !Notation.isScrap(name);
    if (!word || !(amongTags || KNOWN.contains(name))) {
      return null;
    }
    int value = valueStart(source, nameEnd);
    for (int end = value; end < value + REACH && !source.endsLine(end); end++) {
      if (source.at(end) == ']') {
        return source.endsLine(source.skipSpaces(end + 1))
            ? new TagText(name(name), source.text(value, end).strip(), end + 1, true)
            : null;
      } else if (source.at(end) == '[') {
        break;
      }
    }
    return null;
  }

  private static int wordEnd(CharSource source, int start) {
    int end = start;
    while (source.at(end) != CharSource.END && Notes.Command.isNameCharacter(source.at(end))) {
      end++;
    }
    return end;
  }

  private static int valueStart(CharSource source, int nameEnd) {
    int start = source.skipSpaces(nameEnd);
    // A mail program breaks a long tag after its name, if the value has no space of its own.
    int below = source.skipLineBreak(start);
    if (source.isOneOf(below, QUOTES)) {
      return below;
    }
    return source.isOneOf(start, ":=") ? source.skipSpaces(start + 1) : start;
  }

  /** The value ends at a quotation mark before a bracket, so bare marks inside it do no harm. */
  private static TagText quoted(CharSource source, String name, int quote) {
    boolean straight = source.at(quote) == '"';
    int doubtful = -1;
    int unclosed = -1;
    boolean escaped = false;
    int at = quote + 1;
    for (; !source.endsLine(at) || (doubtful < 0 && wraps(source, quote, at)); at++) {
      if (source.isOneOf(at, QUOTES)) {
        int next = source.skipSpaces(at + 1);
        boolean surely = !escaped && (!straight || source.at(at) == '"');
        doubtful = source.at(next) == ']' ? at : doubtful;
        unclosed = surely && unclosed < 0 && next > at + 1 ? at : unclosed;
        if (surely && doubtful == at) {
          break;
        } else if (surely && (opens(source, next) || source.at(next) == '{')) {
          return new TagText(name, value(source, quote, at), at + 1, true);
        }
      }
      escaped = !escaped && source.at(at) == '\\';
    }
    if (doubtful >= 0) {
      int end = source.skipSpaces(doubtful + 1) + 1;
      return new TagText(name, value(source, quote, doubtful), end, true);
    }
    return withoutEnding(source, name, quote, at, unclosed);
  }

  /** One of the quotation mark and the bracket is missing, and what follows is not the tag's. */
  private static TagText withoutEnding(
      CharSource source, String name, int quote, int lineEnd, int innerQuote) {
    String rest = source.text(quote + 1, lineEnd).stripTrailing();
    boolean ends = !rest.isEmpty() && (QUOTES + "]").contains(rest.substring(rest.length() - 1));
    int end = ends ? quote + rest.length() : innerQuote;
    end = end < 0 && rest.contains("]") ? quote + 1 + rest.indexOf(']') : end;
    return end >= 0
        ? new TagText(name, value(source, quote, end), end + 1, true)
        : new TagText(name, unescape(rest), lineEnd, rest.chars().noneMatch(Character::isDigit));
  }

  /** A spreadsheet doubles the quotation marks. */
  private static String value(CharSource source, int quote, int end) {
    boolean doubled =
        end > quote + 2 && source.startsWith(quote, "\"\"") && source.at(end - 1) == '"';
    return unescape(doubled ? source.text(quote + 2, end - 1) : source.text(quote + 1, end));
  }

  /** Whether a mail program broke a long tag here: a later line closes it, and none opens one. */
  private static boolean wraps(CharSource source, int quote, int lineEnd) {
    if (source.at(lineEnd) == CharSource.END || lineEnd - quote > REACH) {
      return false;
    }
    int at = lineEnd;
    while (at < lineEnd + REACH && source.at(at) != CharSource.END && !source.isOneOf(at, "[]")) {
      at++;
    }
    return source.at(at) == ']' && source.isOneOf(at - 1, QUOTES);
  }

  /** One backslash that escapes nothing shows that the writer escaped none, as in a path. */
  private static String unescape(String written) {
    String text = written;
    if (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0) {
      text = text.replaceAll(" ?\\R", " ");
    }
    if (text.indexOf('\\') >= 0) {
      boolean bare = text.replaceAll("\\\\[\\\\\"]", "").contains("\\");
      text = bare ? text.replace("\\\"", "\"") : text.replaceAll("\\\\(.)", "$1");
    }
    return Escapes.read(text);
  }
}
