package org.whyboard.host.ui.game;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JComponent;
import org.whyboard.host.ui.kit.TextStyle;

/** Gives the board all the room that it can use, and shares the side column among the panels. */
final class GameLayout implements LayoutManager {
  // In multiples of the font size.
  private static final int NARROWEST_SIDE = 22;
  private static final int WIDEST_SIDE = 40;
  private static final int NARROWEST_WITH_SIDE = 31;
  private static final int LOWEST_WITH_ALL_OPEN = 34;

  private final Banner banner;
  private final ScoreView score;
  private final SessionBoard board;
  private final JComponent controls;
  private final List<SidePanel> sidePanels;
  private boolean low;

  GameLayout(
      Banner banner,
      ScoreView score,
      SessionBoard board,
      JComponent controls,
      List<SidePanel> sidePanels) {
    this.banner = banner;
    this.score = score;
    this.board = board;
    this.controls = controls;
    this.sidePanels = sidePanels;
  }

  @Override
  public void layoutContainer(Container parent) {
    float zoom = Zoom.factorFor(parent.getSize());
    Zoom.apply(banner, zoom);
    sidePanels.forEach(each -> Zoom.apply(each, zoom));
    economise(parent.getSize());
    int gap = UIScale.scale(8);
    int width = parent.getWidth() - 2 * gap;
    int height = parent.getHeight() - 2 * gap;
    int counts = score.isVisible() ? score.lines() * banner.usualHeight() / 2 : 0;
    int above = banner.isVisible() ? banner.usualHeight() + counts + gap : 0;
    int below = controls.isVisible() ? controls.getPreferredSize().height + gap : 0;
    List<SidePanel> shown = sidePanels.stream().filter(SidePanel::isVisible).toList();
    int side = shown.isEmpty() ? 0 : sideWidth(width - gap, height - above - below);
    int left = width - (shown.isEmpty() ? 0 : side + gap);
    above = banner.isVisible() ? banner.heightAt(left) + counts + gap : 0;
    banner.setBounds(gap, gap, left, above - counts - gap);
    score.setBounds(gap, above - counts + gap * 3 / 4, left, counts);
    board.setBounds(gap, gap + above, left, height - above - below);
    controls.setBounds(gap, 2 * gap + height - below, left, below - gap);
    stack(shown, new Rectangle(2 * gap + left, gap, side, height), gap * 3 / 4);
  }

  /** With large text in a small panel, a few readable parts are better than all of them cut off. */
  private void economise(Dimension panel) {
    if (panel.width <= 0 || panel.height <= 0) {
      return;
    }
    int em = TextStyle.BODY.font().getSize();
    boolean wide = panel.width >= NARROWEST_WITH_SIDE * em;
    sidePanels.forEach(each -> each.setVisible(wide && each.isWanted()));
    long wanted = sidePanels.stream().filter(SidePanel::isWanted).count();
    boolean nowLow = wanted > 2 && panel.height < LOWEST_WITH_ALL_OPEN * em;
    if (nowLow != low) {
      low = nowLow;
      sidePanels.stream()
          .filter(each -> !each.isEssential())
          .forEach(each -> each.setFolded(nowLow));
    }
  }

  private int sideWidth(int width, int boardHeight) {
    int em = banner.getFont().getSize();
    int spare = width - Math.max(boardHeight, board.widthAt(boardHeight));
    return Math.min(
        width * 9 / 20, Math.max(NARROWEST_SIDE * em, Math.min(spare, WIDEST_SIDE * em)));
  }

  private static void stack(List<SidePanel> shown, Rectangle column, int gap) {
    List<SidePanel> open = shown.stream().filter(each -> !each.isFolded()).toList();
    int folded = shown.stream().filter(SidePanel::isFolded).mapToInt(SidePanel::headerHeight).sum();
    int[] heights =
        HeightShares.of(
            column.height - folded - gap * (shown.size() - 1),
            open.stream().mapToInt(SidePanel::weight).toArray(),
            open.stream().mapToInt(each -> Math.min(each.need(), column.height * 3 / 5)).toArray());
    int y = column.y;
    for (SidePanel each : shown) {
      int height = each.isFolded() ? each.headerHeight() : heights[open.indexOf(each)];
      boolean last = !each.isFolded() && each.equals(shown.get(shown.size() - 1));
      each.setBounds(column.x, y, column.width, last ? column.y + column.height - y : height);
      y += height + gap;
    }
  }

  @Override
  public Dimension preferredLayoutSize(Container parent) {
    return UIScale.scale(new Dimension(sidePanels.isEmpty() ? 540 : 900, 640));
  }

  @Override
  public Dimension minimumLayoutSize(Container parent) {
    return UIScale.scale(new Dimension(240, 240));
  }

  @Override
  public void addLayoutComponent(String name, Component component) {}

  @Override
  public void removeLayoutComponent(Component component) {}
}
