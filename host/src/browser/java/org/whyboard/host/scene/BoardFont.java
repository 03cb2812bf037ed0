package org.whyboard.host.scene;

/** Takes the place of the painter's font. A page has only what {@link Glyphs#install} was given. */
final class BoardFont {
  private BoardFont() {}

  @SuppressWarnings("DoNotCallSuggester") // The same calls work on the JVM.
  static String outline(int character) {
    throw new IllegalStateException("The page has no outline of \"" + (char) character + "\"");
  }
}
