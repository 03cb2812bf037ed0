package org.whyboard.host.text;

import java.util.Locale;
import org.whyboard.rules.Text;

/** The language in which Whyboard speaks. It follows the system until somebody chooses another. */
public final class Language {
  private static volatile Locale current = Locale.getDefault(Locale.Category.DISPLAY);

  private Language() {}

  public static Locale current() {
    return current;
  }

  public static void choose(Locale locale) {
    current = locale;
  }

  /** Puts a text into words in the current language. */
  public static String say(Text text) {
    return text.in(current);
  }
}
