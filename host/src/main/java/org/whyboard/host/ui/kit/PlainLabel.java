package org.whyboard.host.ui.kit;

import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicHTML;

/** One line of text that is never read as HTML, in a style that follows the theme. */
public final class PlainLabel extends JLabel {
  private TextStyle style = TextStyle.BODY;
  private Tone tone = Tone.TEXT;

  public PlainLabel(String text) {
    putClientProperty("html.disable", true);
    setText(text);
  }

  /** Returns text that Swing shows as written in tooltips, menus, tabs, buttons and renderers. */
  public static String literal(String text) {
    return BasicHTML.isHTMLString(text) ? "\u200B" + text : text;
  }

  public PlainLabel styled(TextStyle newStyle, Tone newTone) {
    style = newStyle;
    tone = newTone;
    restyle();
    return this;
  }

  @Override
  public void updateUI() {
    super.updateUI();
    if (style != null) { // Null while JLabel's constructor runs.
      restyle();
    }
  }

  private void restyle() {
    setFont(style.font());
    setForeground(tone.color());
  }
}
