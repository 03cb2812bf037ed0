package org.whyboard.host.ui.app;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import javax.swing.JPanel;
import org.whyboard.host.ui.kit.Surfaces;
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

  Tone edge() {
    return hasFocus() ? Tone.ACCENT : Tone.LINE;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Surfaces.paint(graphics, new Rectangle(getSize()), fill(), edge(), hasFocus() ? 2 : 1);
  }
}
