package org.whyboard.host.export;

/**
 * A style of printed text.
 *
 * @param grey 0 for black; never so light that a copier loses it
 */
record PrintStyle(Typeface face, double size, float grey) {
  static final PrintStyle TITLE = new PrintStyle(Typeface.BOLD, 19, 0);
  static final PrintStyle HEADING = new PrintStyle(Typeface.BOLD, 13, 0);
  static final PrintStyle STRONG = new PrintStyle(Typeface.BOLD, 10, 0);
  static final PrintStyle BODY = new PrintStyle(Typeface.REGULAR, 10, 0);
  static final PrintStyle SMALL = new PrintStyle(Typeface.REGULAR, 9, 0.15f);

  PrintStyle scaled(double factor) {
    return new PrintStyle(face, size * factor, grey);
  }

  double leading() {
    return size * 1.32;
  }
}
