package org.whyboard.host.record;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text form of a tag, {@code [Name "value"]}, and the index at which it ends. */
record TagText(String name, String value, int end) {
  private static final String QUOTES = "\"“”„‟«»″'‘’‚";
  private static final int REACH = 1000;
  private static final List<String> KNOWN =
      List.of(Tags.EVENT, Tags.VARIANT, Tags.OPTIONS, Tags.FEN, Tags.RESULT);

  static String write(String name, String value) {
    String safe = Escapes.inLine(value).replace("\\", "\\\\").replace("\"", "\\\"");
    return "[" + name + " \"" + safe + "\"]";
  }

  /** Whether a bracket, a name and a quotation mark start here. */
  static boolean opens(CharSource source, int start) {
    if (source.at(start) != '[') {
      return false;
    }
    int name = source.skipSpaces(start + 1);
    int nameEnd = nameEnd(source, name);
    int quote = valueStart(source, nameEnd);
    boolean apostrophe = quote == nameEnd && source.isOneOf(quote, "'’");
    return nameEnd > name && source.isOneOf(quote, QUOTES) && !apostrophe;
  }

  /**
   * Reads the tag at a bracket, or returns null if it holds something else.
   *
   * @param amongTags whether any name will do for a tag with no quotation marks
   */
  static @Nullable TagText read(CharSource source, int start, boolean amongTags) {
    int nameStart = source.skipSpaces(start + 1);
    int nameEnd = nameEnd(source, nameStart);
    String name = source.text(nameStart, nameEnd);
    int value = valueStart(source, nameEnd);
    if (opens(source, start)) {
      return quoted(source, name, value);
    }
    if (name.isEmpty() || !(amongTags || KNOWN.contains(name))) {
      return null;
    }
    for (int end = value; end < value + REACH && !source.endsLine(end); end++) {
      if (source.at(end) == ']') {
        return source.endsLine(source.skipSpaces(end + 1))
            ? new TagText(name, source.text(value, end).strip(), end + 1)
            : null;
      } else if (source.at(end) == '[') {
        break;
      }
    }
    return null;
  }

  private static int nameEnd(CharSource source, int start) {
    int end = start;
    while (source.at(end) != CharSource.END && Notes.Command.isNameCharacter(source.at(end))) {
      end++;
    }
    return end;
  }

  private static int valueStart(CharSource source, int nameEnd) {
    int start = source.skipSpaces(nameEnd);
    return source.isOneOf(start, ":=") ? source.skipSpaces(start + 1) : start;
  }

  /** The value ends at a quotation mark before a bracket, so bare marks inside it do no harm. */
  private static TagText quoted(CharSource source, String name, int quote) {
    boolean straight = source.at(quote) == '"';
    int doubtful = -1;
    boolean escaped = false;
    int at = quote + 1;
    for (; !source.endsLine(at) || (doubtful < 0 && wraps(source, quote, at)); at++) {
      if (source.isOneOf(at, QUOTES) && source.at(source.skipSpaces(at + 1)) == ']') {
        doubtful = at;
        if (!escaped && (!straight || source.at(at) == '"')) {
          break;
        }
      }
      escaped = !escaped && source.at(at) == '\\';
    }
    if (doubtful >= 0) {
      String value = unescape(source.text(quote + 1, doubtful));
      return new TagText(name, value, source.skipSpaces(doubtful + 1) + 1);
    }
    String rest = source.text(quote + 1, at).strip();
    boolean closer = !rest.isEmpty() && (QUOTES + "]").contains(rest.substring(rest.length() - 1));
    return new TagText(name, unescape(rest.substring(0, rest.length() - (closer ? 1 : 0))), at);
  }

  /** Whether a mail program broke a long tag here: the next line closes it, and opens nothing. */
  private static boolean wraps(CharSource source, int quote, int lineEnd) {
    if (source.at(lineEnd) == CharSource.END || lineEnd - quote > REACH) {
      return false;
    }
    int at = lineEnd + (source.at(lineEnd) == '\r' && source.at(lineEnd + 1) == '\n' ? 2 : 1);
    while (at < lineEnd + REACH && !source.endsLine(at) && !source.isOneOf(at, "[]")) {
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
