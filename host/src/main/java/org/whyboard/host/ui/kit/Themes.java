package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Font;
import java.awt.Window;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.plaf.FontUIResource;

/**
 * Installs a theme and a text size. Every open window then gets {@code updateUI}, so a component
 * follows by asking {@link #current} and {@link Tone#color} when it paints.
 */
public final class Themes {
  private static final int SMALLEST_FONT = 13;
  private static final String THEME_KEY = "Whyboard.theme";

  private static boolean fontLoaded;
  private static boolean applied;

  private Themes() {}

  /** Returns the theme in force. Inside another program, it is the nearest to that one's look. */
  public static Theme current() {
    if (UIManager.get(THEME_KEY) instanceof String name) {
      return Theme.valueOf(name);
    }
    Color panel = UIManager.getColor("Panel.background");
    boolean dark = panel != null && panel.getRed() + panel.getGreen() + panel.getBlue() < 3 * 128;
    return dark ? Theme.DARK : Theme.LIGHT;
  }

  /** Reads the font, unless that has been done. Any thread may, ahead of {@link #apply}. */
  public static synchronized void loadFont() {
    if (!fontLoaded) {
      fontLoaded = true;
      // Each style takes a while to read, and the rare italics can be slanted from these.
      FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
      FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
    }
  }

  /** Applies a theme, with text at a percentage of its usual size. Call on the event thread. */
  public static void apply(Theme theme, int textPercent) {
    FlatLaf look = theme == Theme.LIGHT ? new FlatLightLaf() : new FlatDarkLaf();
    Map<String, String> properties = new HashMap<>();
    read("common", properties);
    read(theme.name().toLowerCase(Locale.ROOT), properties);
    look.setExtraDefaults(properties);
    if (applied) {
      // Asked any earlier, Swing would first set up its own look, only to throw it away.
      UIManager.put("defaultFont", null);
    }
    applied = true;
    FlatLaf.setup(look);
    loadFont();
    int size = Math.round(usualFontSize() * textPercent / 100f);
    // Java files a font under its name in the system's lower case, which in Turkish is "ınter".
    String family = FlatInterFont.FAMILY.toLowerCase(Locale.getDefault());
    Font font = FontUtils.getCompositeFont(family, Font.PLAIN, size);
    UIManager.put("defaultFont", new FontUIResource(font));
    // FlatLaf.updateUI would also wake closed dialogs, whose keys then keep them in memory.
    Stream.of(Window.getWindows())
        .filter(Window::isDisplayable)
        .forEach(SwingUtilities::updateComponentTreeUI);
  }

  private static float usualFontSize() {
    float least = SMALLEST_FONT * UIScale.getUserScaleFactor();
    boolean scaleIsForced = System.getProperty("flatlaf.uiScale") != null;
    return scaleIsForced ? least : Math.max(least, UIManager.getFont("defaultFont").getSize());
  }

  private static void read(String name, Map<String, String> into) {
    Properties properties = new Properties();
    try (InputStream in = Themes.class.getResourceAsStream(name + ".theme")) {
      properties.load(Objects.requireNonNull(in, name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (String key : properties.stringPropertyNames()) {
      into.put(key, properties.getProperty(key));
    }
  }
}
