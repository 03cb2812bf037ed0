package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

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
final class PositionPreview extends JPanel {
  private @Nullable Position position;

  PositionPreview() {
    setName("new.preview");
    getAccessibleContext().setAccessibleName(UI_APP.say("new.preview"));
    setPreferredSize(UIScale.scale(new Dimension(300, 300)));
  }

  void display(@Nullable Position start) {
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
