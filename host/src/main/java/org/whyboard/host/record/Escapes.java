package org.whyboard.host.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes characters that would end a comment, command or tag by their decimal codes, as HTML does.
 * PGN has no escape in comments, and a backslash would break other programs' readers; this breaks
 * none.
 */
final class Escapes {
  private static final Pattern ESCAPE = Pattern.compile("&#([0-9]{1,5});");

  private Escapes() {}

  static String read(String text) {
    return text.contains("&#")
        ? ESCAPE
            .matcher(text)
            .replaceAll(
                found -> {
                  int code = Integer.parseInt(found.group(1));
                  return Matcher.quoteReplacement(
                      code > Character.MAX_VALUE ? found.group() : String.valueOf((char) code));
                })
        : text;
  }

  static String inLine(String text) {
    return write(text, "\n", false);
  }

  static String inComment(String text) {
    return write(text, "{}", true);
  }

  /** Brackets in pairs cannot end a command, and stay as they are. */
  static String inCommand(String text) {
    int depth = 0;
    boolean paired = !text.contains("[%") && !text.contains("\n[");
    for (int at = 0; at < text.length() && paired; at++) {
      depth += text.charAt(at) == '[' ? 1 : text.charAt(at) == ']' ? -1 : 0;
      paired = depth >= 0;
    }
    return write(text, paired && depth == 0 ? "{}" : "{}[]", true);
  }

  /** Makes a comment as it was written, commands and all, safe to put between braces. */
  static String braced(String written) {
    return written
        .replaceAll("\\R", "\n")
        .replace("{", "&#123;")
        .replace("}", "&#125;")
        .replaceAll("\n\\[(?!%)", "\n&#91;");
  }

  private static String write(String text, String special, boolean inBraces) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      boolean edge = at == 0 || at == text.length() - 1;
      boolean escape =
          special.indexOf(c) >= 0
              || isUnprintable(text, at)
              || text.startsWith("&#", at)
              || (inBraces && edge && Character.isWhitespace(c))
              || (inBraces && c == '[' && opensCommandOrTag(text, at));
      if (escape) {
        safe.append("&#").append((int) c).append(';');
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  private static boolean opensCommandOrTag(String text, int at) {
    return text.startsWith("[%", at) || (at > 0 && text.charAt(at - 1) == '\n');
  }

  private static boolean isUnprintable(String text, int at) {
    char c = text.charAt(at);
    if (Character.isHighSurrogate(c)) {
      return at + 1 == text.length() || !Character.isLowSurrogate(text.charAt(at + 1));
    }
    if (Character.isLowSurrogate(c)) {
      return at == 0 || !Character.isHighSurrogate(text.charAt(at - 1));
    }
    return c != '\n' && c != '\t' && (Character.isISOControl(c) || CharSource.isBreak(c));
  }
}
