package org.whyboard.host.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Painter;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.board.ScreenPalette;
import org.whyboard.rules.Position;

/** A picture of a game's start. */
public final class PositionPreview extends JPanel {
  private @Nullable Position position;

  public PositionPreview(String name, String spoken, int side) {
    setName(name);
    getAccessibleContext().setAccessibleName(spoken);
    setPreferredSize(UIScale.scale(new Dimension(side, side)));
  }

  public void display(@Nullable Position start) {
    position = start;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics g) {
    super.paintComponent(g);
    if (position != null) {
      Painter.of(ScreenPalette.palette())
          .paint((Graphics2D) g, Scene.of(position), new Rectangle(getSize()));
    }
  }
}
