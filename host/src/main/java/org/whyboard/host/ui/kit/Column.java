package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.Scrollable;

/**
 * A panel that is as wide as its scroll pane, so that text in it wraps. It scrolls sideways only if
 * it cannot be made so narrow.
 */
public final class Column extends JPanel implements Scrollable {
  public Column(LayoutManager layout) {
    super(layout);
  }

  /** Returns a borderless scroll pane around this column. */
  public JScrollPane scrolling() {
    return Scrolling.borderless(this);
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return UIScale.scale(20);
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height * 9 / 10;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getParent().getWidth() == 0 || getParent().getWidth() >= getMinimumSize().width;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent() instanceof JViewport view && view.getHeight() > getPreferredSize().height;
  }
}
