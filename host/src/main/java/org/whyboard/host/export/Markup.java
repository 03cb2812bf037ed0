package org.whyboard.host.export;

/** Keeps people's text from being read as HTML or XML. */
final class Markup {
  private Markup() {}

  /** Escapes text, and leaves out the control characters that XML cannot hold at all. */
  static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    text.codePoints()
        .forEach(
            point -> {
              if ("<>&\"'".indexOf(point) >= 0) {
                escaped.append("&#").append(point).append(';');
              } else if (isAllowed(point)) {
                escaped.appendCodePoint(point);
              }
            });
    return escaped.toString();
  }

  private static boolean isAllowed(int point) {
    boolean broken = Character.getType(point) == Character.SURROGATE;
    return point == '\n' || (point >= ' ' && !broken && point != 0xFFFE && point != 0xFFFF);
  }
}
