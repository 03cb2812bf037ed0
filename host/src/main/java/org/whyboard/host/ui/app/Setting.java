package org.whyboard.host.ui.app;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;

/** The window's settings. Their names are part of the settings file's format. */
final class Setting {
  /** The languages on offer. */
  enum LanguageChoice {
    SYSTEM,
    EN,
    DE,
    FR;

    Locale locale() {
      return this == SYSTEM ? SYSTEM_LOCALE : Locale.forLanguageTag(name());
    }
  }

  static final List<Integer> TEXT_SIZES = List.of(90, 100, 115, 130, 150, 175, 200);

  static final Key<Theme> THEME = Key.choice("theme", Theme.LIGHT);
  static final Key<Integer> TEXT_SIZE = Key.number("text-size", 100, 90, 200);
  static final Key<Boolean> REDUCED_MOTION = Key.flag("reduced-motion", false);
  static final Key<Integer> SPEED = Key.number("animation-speed", 100, 25, 400);
  static final Key<LanguageChoice> LANGUAGE = Key.choice("language", LanguageChoice.SYSTEM);
  static final Key<Boolean> LIBRARY = Key.flag("library-shown", true);
  static final Key<String> LAST_GAME = Key.text("last-game", "");
  static final Key<String> WINDOW = Key.text("window", "");
  static final Key<List<String>> RECENT = Key.list("recent-files");

  private static final Locale SYSTEM_LOCALE = Locale.getDefault(Locale.Category.DISPLAY);

  private Setting() {}

  /** Returns the key of a theme's name. */
  static String key(Theme theme) {
    return "theme." + theme.name().toLowerCase(Locale.ROOT);
  }

  static void applyLook(Preferences preferences) {
    Themes.apply(preferences.get(THEME), preferences.get(TEXT_SIZE));
  }

  static void applyMotion(Preferences preferences) {
    Motion.choose(preferences.get(REDUCED_MOTION), preferences.get(SPEED));
  }

  static void applyLanguage(Locale locale) {
    Language.choose(locale);
    JComponent.setDefaultLocale(locale); // For Swing's own words, as in the file chooser.
  }

  /** Moves the text size to the next larger (1) or smaller (-1) one on offer. */
  static void stepTextSize(Preferences preferences, int direction) {
    int now = preferences.get(TEXT_SIZE);
    TEXT_SIZES.stream()
        .filter(size -> Integer.signum(size - now) == direction)
        .min(Comparator.comparingInt(size -> Math.abs(size - now)))
        .ifPresent(size -> preferences.set(TEXT_SIZE, size));
  }
}
