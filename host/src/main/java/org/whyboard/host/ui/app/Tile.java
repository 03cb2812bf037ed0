package org.whyboard.host.ui.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LayoutManager;
import java.awt.RenderingHints;
import javax.swing.JPanel;
import org.whyboard.host.ui.kit.Tone;

/** A panel on a rounded surface. One that takes the focus shows it. */
class Tile extends JPanel {
  Tile(LayoutManager layout) {
    super(layout);
    setOpaque(false);
  }

  static JPanel clear(LayoutManager layout) {
    JPanel panel = new JPanel(layout);
    panel.setOpaque(false);
    return panel;
  }

  Color fill() {
    return Tone.SURFACE.color();
  }

  Color edge() {
    return (hasFocus() ? Tone.ACCENT : Tone.LINE).color();
  }

  @Override
  protected void paintComponent(Graphics g) {
    Graphics2D pen = (Graphics2D) g.create();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    int arc = UIScale.scale(12);
    int line = UIScale.scale(hasFocus() ? 2 : 1);
    pen.setColor(edge());
    pen.fillRoundRect(0, 0, getWidth(), getHeight(), arc, arc);
    pen.setColor(fill());
    pen.fillRoundRect(
        line, line, getWidth() - 2 * line, getHeight() - 2 * line, arc - line, arc - line);
    pen.dispose();
  }
}
