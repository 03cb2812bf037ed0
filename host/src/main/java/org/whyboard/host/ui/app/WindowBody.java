package org.whyboard.host.ui.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.TextStyle;

/**
 * All of the window below the toolbar: the board or else the home screen. Notices float over its
 * bottom right corner, so that the board stays still when they come and go.
 */
final class WindowBody extends JPanel {
  // Notices take about as much of the width as the cards beside the board do.
  private static final int NARROWEST_NOTICE_IN_EMS = 20;
  private static final int WIDEST_NOTICE_IN_EMS = 30;

  private final NoticeBar notices;
  private final JComponent board;
  private final IntConsumer covered;
  private @Nullable JComponent home;
  private boolean noticesRaised;
  private @Nullable Runnable painted;

  WindowBody(NoticeBar notices, JComponent board, IntConsumer covered) {
    super(null);
    this.covered = covered;
    this.notices = notices;
    this.board = board;
    add(notices.component());
    add(board);
  }

  /** Shows a page of the home screen, or with null the board. */
  void setHome(@Nullable JComponent page) {
    JComponent old = home;
    home = page;
    if (page != null) {
      add(page);
    }
    board.setVisible(page == null);
    if (old != null) {
      remove(old);
    }
    revalidate();
    repaint();
  }

  /** Keeps the notices clear of the row of buttons under a slide. */
  void raiseNotices(boolean raised) {
    noticesRaised = raised;
    revalidate();
  }

  /** Runs something after the next painting. */
  void afterPainting(Runnable action) {
    painted = action;
  }

  @Override
  public void doLayout() {
    // The board is not laid out while it waits behind the first screen, which would delay that.
    (home == null ? board : home).setSize(getSize());
    int em = TextStyle.em();
    int gap = UIScale.scale(8);
    int share = Math.min(getWidth() * 27 / 100, WIDEST_NOTICE_IN_EMS * em);
    int width = Math.min(Math.max(share, NARROWEST_NOTICE_IN_EMS * em), getWidth() - 2 * gap);
    int height = notices.heightAt(width);
    int bottom = getHeight() - gap - (noticesRaised && home == null ? 4 * em : 0);
    notices
        .component()
        .setBounds(getWidth() - gap - width, Math.max(0, bottom - height), width, height);
    covered.accept(height == 0 ? 0 : gap + height);
  }

  @Override
  public boolean isOptimizedDrawingEnabled() {
    return notices.component().getComponentCount() == 0;
  }

  @Override
  protected void paintChildren(Graphics g) {
    super.paintChildren(g);
    if (painted != null) {
      SwingUtilities.invokeLater(painted);
      painted = null;
    }
  }
}
