package org.whyboard.host.text;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.whyboard.rules.Text;

/** The language in which Whyboard speaks. It follows the system until somebody chooses another. */
public final class Language {
  private static volatile Locale current = ofSystem();

  private Language() {}

  /** The engine of the pupils' page, which has no system, replaces this method. */
  private static Locale ofSystem() {
    return Locale.getDefault(Locale.Category.DISPLAY);
  }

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

  /** Puts texts into words one after another, with a gap such as a space between them. */
  public static String join(String gap, List<Text> texts) {
    return texts.stream().map(Language::say).collect(Collectors.joining(gap));
  }
}
