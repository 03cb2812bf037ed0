package org.whyboard.host.ui.game;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.kit.TextStyle;

/**
 * Gives the board all the room that it can use, and shares the side column among the panels. The
 * board's place follows from the size of the whole, and never from what the panels have to say.
 */
final class GameLayout implements LayoutManager {
  // In multiples of the font size.
  private static final int NARROWEST_SIDE = 22;
  private static final int SIDE_WITH_PILES = 30;
  private static final int WIDEST_SIDE = 40;
  private static final int NARROWEST_WITH_SIDE = 31;
  private static final int LOWEST_WITH_ALL_OPEN = 34;
  private static final int ROOMY = 62;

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
    int gap = UIScale.scale(6);
    int width = parent.getWidth() - 2 * gap;
    int height = parent.getHeight() - 2 * gap;
    boolean column = sidePanels.stream().anyMatch(SidePanel::isPlaced);
    int counts = score.isVisible() ? score.lines() * banner.heightOf(3) / 2 : 0;
    int told = banner.isVisible() ? banner.heightOf(bannerLines(width, column)) : 0;
    int above = told == 0 ? 0 : told + gap + (column ? 0 : counts);
    int below = controls.isVisible() ? controls.getPreferredSize().height + gap : 0;
    int side = column ? sideWidth(width - gap, height - above - below) : 0;
    int left = width - (column ? side + gap : 0);
    int spoken = told == 0 ? 0 : Math.max(told, banner.heightAt(left));
    // A rare long message overlaps the board's edge. Only a refusal that has no other place, and
    // is about that board, may push it down.
    above += banner.isAlone() ? spoken - told : 0;
    banner.setBounds(gap, gap, left, spoken);
    board.setBounds(gap, gap + above, left, height - above - below);
    controls.setBounds(gap, 2 * gap + height - below, left, below - gap);
    if (column) {
      score.setBounds(2 * gap + left, gap / 2, side, counts);
      stack(new Rectangle(2 * gap + left, gap + counts, side, height - counts), gap, zoom);
    } else {
      score.setBounds(gap, above - counts + gap / 2, left, counts);
    }
  }

  private int bannerLines(int width, boolean column) {
    int em = banner.getFont().getSize();
    if (banner.isAlone()) {
      return width < NARROWEST_WITH_SIDE * em ? 4 : 3;
    }
    return column && width < ROOMY * em ? 3 : 2;
  }

  /** With large text in a small panel, a few readable parts are better than all of them cut off. */
  private void economise(Dimension panel) {
    if (panel.width <= 0 || panel.height <= 0) {
      return;
    }
    int em = TextStyle.BODY.font().getSize();
    sidePanels.forEach(each -> each.setPlaced(panel.width >= NARROWEST_WITH_SIDE * em));
    banner.setAlone(
        sidePanels.stream().noneMatch(each -> each instanceof WhyPanel && each.isPlaced()));
    boolean nowLow = sidePanels.size() > 3 && panel.height < LOWEST_WITH_ALL_OPEN * em;
    if (nowLow != low) {
      low = nowLow;
      sidePanels.stream().filter(SidePanel::isFooter).forEach(each -> each.setFolded(nowLow));
    }
  }

  private int sideWidth(int width, int boardHeight) {
    int em = banner.getFont().getSize();
    int spare = width - Math.max(boardHeight, board.widthAt(boardHeight));
    Scene scene = board.view().scene();
    boolean piles = scene != null && scene.position().board().isStacking();
    int least = piles && width >= ROOMY * em ? SIDE_WITH_PILES : NARROWEST_SIDE;
    return Math.min(width * 9 / 20, Math.max(least * em, Math.min(spare, WIDEST_SIDE * em)));
  }

  private void stack(Rectangle column, int gap, float zoom) {
    List<SidePanel> shown = sidePanels.stream().filter(SidePanel::isVisible).toList();
    int total = column.height - gap * (shown.size() - 1);
    int[] weights = shown.stream().mapToInt(SidePanel::weight).toArray();
    int[] needs = new int[shown.size()];
    for (int i = 0; i < needs.length; i++) {
      SidePanel card = shown.get(i);
      needs[i] =
          card.isFolded()
              ? card.headerHeight()
              : card.adapts() ? total : card.need(column.width, total, zoom);
    }
    int[] rooms = Shares.of(total, weights, needs);
    for (int i = 0; i < needs.length; i++) {
      if (shown.get(i).adapts() && !shown.get(i).isFolded()) {
        needs[i] = shown.get(i).need(column.width, rooms[i], zoom);
      }
    }
    int[] heights = Shares.of(total, weights, needs);
    int spare = total - IntStream.of(heights).sum();
    int y = column.y;
    for (int i = 0; i < heights.length; i++) {
      SidePanel card = shown.get(i);
      int height = heights[i];
      if (card.isFooter()) {
        // At the foot, its rows stay under the pointer however long the explanation is.
        int most = Math.min(height + spare, sidePanels.size() == 1 ? total : total * 2 / 5);
        height = Math.max(height, card.isFolded() ? 0 : card.wish(most));
        y = sidePanels.size() == 1 ? y : column.y + column.height - height;
      }
      card.setBounds(column.x, y, column.width, height);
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
