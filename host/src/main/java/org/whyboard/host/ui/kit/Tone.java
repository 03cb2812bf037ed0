package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import javax.swing.UIManager;

/** The meanings that colours have in the window. Ask when painting: the theme can change. */
public enum Tone {
  TEXT("Label.foreground", 0x1c2128, 0xe4e7ec),
  MUTED("Whyboard.muted", 0x57606c, 0xa4acb9),
  ACCENT("Whyboard.accent", 0x1a5cb8, 0x82b4ff),
  SUCCESS("Whyboard.success", 0x1a7040, 0x6fd39a),
  WARNING("Whyboard.warning", 0x8a5400, 0xf2bd5c),
  DANGER("Whyboard.danger", 0xb3261e, 0xff938a),
  /** Hairlines between areas. */
  LINE("Whyboard.line", 0xd5d9e0, 0x41464f),
  /** The background of lists and cards. */
  SURFACE("Whyboard.surface", 0xffffff, 0x1e2025);

  private final String key;

  /** These two stand in where another program's look and feel lacks the key. */
  private final int light;

  private final int dark;

  Tone(String key, int light, int dark) {
    this.key = key;
    this.light = light;
    this.dark = dark;
  }

  public Color color() {
    Color themed = UIManager.getColor(key);
    int standIn = Themes.current() == Theme.LIGHT ? light : dark;
    return new Color(themed == null ? standIn : themed.getRGB());
  }

  /** Returns a background with a little of this colour, on which ordinary text stays readable. */
  public Color wash() {
    return ColorFunctions.mix(color(), SURFACE.color(), 0.13f);
  }
}
