package org.whyboard.host.record;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Text that is read only as far as somebody looks, and forgotten once it has been taken. */
final class CharSource {
  static final int END = -1;

  private static final int BLOCK = 1 << 13;
  private static final int LARGE = 1 << 20;

  /** A plain array, since the reader spends a tenth of its time fetching characters. */
  private char[] chars;

  private int origin;
  private int length;
  private @Nullable Reader reader;

  CharSource(String text) {
    chars = text.toCharArray();
    length = chars.length;
  }

  CharSource(Reader reader) {
    this.reader = reader;
    chars = new char[BLOCK];
  }

  /** Returns the character at an index, or {@link #END}. */
  int at(int index) {
    return index < length || reach(index) ? chars[origin + index] : END;
  }

  private boolean reach(int index) {
    try {
      while (reader != null && index >= length) {
        if (origin + length == chars.length) {
          keepRest(length + length / 2 + BLOCK);
        }
        int count = reader.read(chars, origin + length, chars.length - origin - length);
        length += Math.max(count, 0);
        reader = count < 0 ? null : reader;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return index < length;
  }

  private void keepRest(int room) {
    chars = Arrays.copyOfRange(chars, origin, origin + room);
    origin = 0;
  }

  /** Returns text that has been looked at. */
  String text(int start, int end) {
    return new String(chars, origin + start, end - start);
  }

  /** Removes the first characters, so that indexes count from the next. */
  String take(int count) {
    String text = text(0, count);
    origin += count;
    length -= count;
    if (count > LARGE) {
      keepRest(length);
    }
    return text;
  }

  boolean isDigit(int index) {
    int c = at(index);
    return c >= '0' && c <= '9';
  }

  boolean isLetter(int index) {
    return Character.isLetter(at(index));
  }

  boolean isOneOf(int index, String characters) {
    int c = at(index);
    return c != END && characters.indexOf(c) >= 0;
  }

  boolean endsLine(int index) {
    int c = at(index);
    return c == END || isBreak(c);
  }

  int skipDigits(int index) {
    int end = index;
    while (isDigit(end)) {
      end++;
    }
    return end;
  }

  boolean startsWith(int index, String prefix) {
    for (int offset = 0; offset < prefix.length(); offset++) {
      if (at(index + offset) != prefix.charAt(offset)) {
        return false;
      }
    }
    return true;
  }

  /** Skips spaces and line breaks. */
  int skipBlanks(int index) {
    int end = index;
    while (isSpace(at(end)) || isBreak(at(end))) {
      end++;
    }
    return end;
  }

  /** Skips spaces, but not the end of a line. */
  int skipSpaces(int index) {
    int end = index;
    while (isSpace(at(end))) {
      end++;
    }
    return end;
  }

  /** Skips one line break, if there is one, and the indent after it. */
  int skipLineBreak(int index) {
    int end = at(index) == '\r' ? index + 1 : index;
    return skipSpaces(at(end) == '\n' ? end + 1 : end);
  }

  int lineEnd(int index) {
    int end = index;
    while (!endsLine(end)) {
      end++;
    }
    return end;
  }

  /** Counts the line breaks in a range. CR LF is one. */
  int breaks(int start, int end) {
    int count = 0;
    for (int index = start; index < end; index++) {
      int c = at(index);
      count += isBreak(c) && (c != '\r' || at(index + 1) != '\n') ? 1 : 0;
    }
    return count;
  }

  static boolean isBreak(int c) {
    return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  /** Includes the invisible characters that word processors and joined files leave behind. */
  static boolean isSpace(int c) {
    if (c == END || isBreak(c)) {
      return false;
    }
    return c <= ' '
        || (c > '~' && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT));
  }
}
