package org.whyboard.host.ui.game;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.game.GamePanel.Part;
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
  private static final int LOWEST_COLUMN = 22;
  private static final int ROOMY = 62;

  private static final Set<Part> CARDS =
      EnumSet.of(Part.WHY, Part.INSPECTOR, Part.COMMENT, Part.MOVES);

  private final Set<Part> parts;
  private final SessionBoard board;
  private final boolean hasCards;
  private @Nullable Surroundings around;
  private boolean low;
  private int covered;

  GameLayout(Set<Part> parts, SessionBoard board) {
    this.parts = parts;
    this.board = board;
    hasCards = !Collections.disjoint(parts, CARDS);
  }

  /** Takes in what the board has been leaving room for. */
  void surround(Surroundings surroundings) {
    around = surroundings;
  }

  /** Sets how much of the side column's foot is hidden, and returns whether that is news. */
  boolean setCovered(int height) {
    boolean changed = height != covered;
    covered = height;
    return changed;
  }

  @Override
  public void layoutContainer(Container parent) {
    Dimension size = parent.getSize();
    if (size.width <= 0 || size.height <= 0) {
      return;
    }
    float zoom = Zoom.factorFor(size);
    FontMetrics text = parent.getFontMetrics(Zoom.of(parent.getFont(), zoom));
    int em = text.getFont().getSize();
    int gap = UIScale.scale(6);
    int width = size.width - 2 * gap;
    int height = size.height - 2 * gap;
    // With large text in a small panel, a few readable parts are better than all of them cut off.
    boolean column = hasCards && size.width >= NARROWEST_WITH_SIDE * TextStyle.em();
    boolean alone = !column || !parts.contains(Part.WHY);
    boolean headed = parts.contains(Part.BANNER);
    int scores = around == null ? 1 : around.score.lines();
    int counts = headed ? scores * Banner.heightOf(3, text) / 2 : 0;
    int told = headed ? Banner.heightOf(bannerLines(width, em, alone), text) : 0;
    int above = headed ? told + gap + (column ? 0 : counts) : 0;
    int below = parts.contains(Part.CONTROLS) ? UIScale.scale(StepButtons.ROW_HEIGHT) + gap : 0;
    int side = column ? sideWidth(width - gap, height - above - below, em) : 0;
    int left = width - (column ? side + gap : 0);
    if (around != null) {
      Zoom.apply(around.banner, zoom);
      around.banner.setAlone(alone);
      int spoken = headed ? Math.max(told, around.banner.heightAt(left)) : 0;
      // A rare long message overlaps the board's edge. Only a refusal that has no other place, and
      // is about that board, may push it down.
      above += alone ? spoken - told : 0;
      around.banner.setBounds(gap, gap, left, spoken);
      around.controls.setBounds(gap, 2 * gap + height - below, left, below - gap);
      prepareCards(around.cards, size, column, zoom);
      if (column) {
        around.score.setBounds(2 * gap + left, gap / 2, side, counts);
        // In a low column, a card that is partly covered says more than several slivers.
        int free =
            Math.max(height - counts - covered, Math.min(height - counts, LOWEST_COLUMN * em));
        stack(around.cards, new Rectangle(2 * gap + left, gap + counts, side, free), gap, zoom);
      } else {
        around.score.setBounds(gap, above - counts + gap / 2, left, counts);
      }
    }
    board.setBounds(gap, gap + above, left, height - above - below);
  }

  private static int bannerLines(int width, int em, boolean alone) {
    if (alone) {
      return width < NARROWEST_WITH_SIDE * em ? 4 : 3;
    }
    return width < ROOMY * em ? 3 : 2;
  }

  private void prepareCards(
      List<SidePanel> sidePanels, Dimension panel, boolean column, float zoom) {
    for (SidePanel card : sidePanels) {
      Zoom.apply(card, zoom);
      card.setPlaced(column);
    }
    int em = TextStyle.em();
    boolean nowLow = sidePanels.size() > 3 && panel.height < LOWEST_WITH_ALL_OPEN * em;
    if (nowLow != low) {
      low = nowLow;
      sidePanels.stream().filter(SidePanel::isFooter).forEach(each -> each.setFolded(nowLow));
    }
  }

  private int sideWidth(int width, int boardHeight, int em) {
    int spare = width - Math.max(boardHeight, board.widthAt(boardHeight));
    Scene scene = board.view().scene();
    boolean piles = scene != null && scene.position().board().isStacking();
    int least = piles && width >= ROOMY * em ? SIDE_WITH_PILES : NARROWEST_SIDE;
    return Math.min(width * 9 / 20, Math.max(least * em, Math.min(spare, WIDEST_SIDE * em)));
  }

  private static void stack(List<SidePanel> sidePanels, Rectangle column, int gap, float zoom) {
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
    return UIScale.scale(new Dimension(hasCards ? 900 : 540, 640));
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
