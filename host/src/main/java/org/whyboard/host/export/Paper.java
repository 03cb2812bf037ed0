package org.whyboard.host.export;

import java.util.Locale;
import java.util.Set;

/** A size of paper. */
public enum Paper {
  A4(595.28f, 841.89f),
  LETTER(612, 792);

  private static final Set<String> LETTER_COUNTRIES =
      Set.of("US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "VE");

  /** In points. */
  final float width;

  final float height;

  Paper(float width, float height) {
    this.width = width;
    this.height = height;
  }

  /** Returns the size that is usual in a locale's country. */
  public static Paper usualIn(Locale locale) {
    return LETTER_COUNTRIES.contains(locale.getCountry()) ? LETTER : A4;
  }
}
