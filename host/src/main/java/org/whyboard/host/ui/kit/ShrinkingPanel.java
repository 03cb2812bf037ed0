package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** Shrinks its content as far as it goes, and only then lets it scroll. */
final class ShrinkingPanel extends JPanel implements Scrollable {
  private ShrinkingPanel(JComponent content) {
    super(new BorderLayout());
    add(content);
  }

  static JScrollPane scrolling(JComponent content) {
    return Scrolling.borderless(new ShrinkingPanel(content));
  }

  /** A viewport gives this size to a view that scrolls. */
  @Override
  public Dimension getPreferredSize() {
    return getMinimumSize();
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return super.getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return UIScale.scale(20);
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return Math.min(visible.width, visible.height) * 9 / 10;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getParent().getWidth() >= getMinimumSize().width;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent().getHeight() >= getMinimumSize().height;
  }
}
