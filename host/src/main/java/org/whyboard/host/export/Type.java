package org.whyboard.host.export;

/**
 * A style of printed text.
 *
 * @param grey 0 for black; never so light that a copier loses it
 */
record Type(Typeface face, double size, float grey) {
  static final Type TITLE = new Type(Typeface.BOLD, 19, 0);
  static final Type HEADING = new Type(Typeface.BOLD, 13, 0);
  static final Type STRONG = new Type(Typeface.BOLD, 10, 0);
  static final Type BODY = new Type(Typeface.REGULAR, 10, 0);
  static final Type SMALL = new Type(Typeface.REGULAR, 8.5, 0.2f);

  Type scaled(double factor) {
    return new Type(face, size * factor, grey);
  }

  double leading() {
    return size * 1.32;
  }
}
