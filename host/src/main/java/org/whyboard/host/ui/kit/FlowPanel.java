package org.whyboard.host.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A row of controls or labels that goes on in another row where it runs out of room. */
public final class FlowPanel extends JPanel {
  /** What happens to a row's spare room. */
  public enum Align {
    LEFT,
    RIGHT,
    /** The row's parts share it. */
    STRETCH
  }

  private final Align align;
  private final int gap;

  /** Creates a flow with an unscaled gap between its parts. */
  public FlowPanel(Align align, int gap, Component... parts) {
    super(null);
    this.align = align;
    this.gap = gap;
    setOpaque(false);
    List.of(parts).forEach(this::add);
  }

  private List<List<Component>> rows(int room) {
    List<List<Component>> rows = new ArrayList<>();
    List<Component> row = new ArrayList<>();
    for (Component part : getComponents()) {
      if (!part.isVisible() || part.getPreferredSize().width == 0) {
        continue;
      }
      if (!row.isEmpty() && widthOf(row) + gap() + part.getPreferredSize().width > room) {
        rows.add(row);
        row = new ArrayList<>();
      }
      row.add(part);
    }
    rows.add(row);
    return rows;
  }

  private int gap() {
    return UIScale.scale(gap);
  }

  private int widthOf(List<Component> row) {
    return row.stream().mapToInt(part -> part.getPreferredSize().width + gap()).sum() - gap();
  }

  private static int heightOf(List<Component> row) {
    return row.stream().mapToInt(part -> part.getPreferredSize().height).max().orElse(0);
  }

  private int room() {
    return getWidth() - getInsets().left - getInsets().right;
  }

  @Override
  public void doLayout() {
    int y = getInsets().top;
    for (List<Component> row : rows(room())) {
      int spare = Math.max(0, room() - widthOf(row));
      int x = getInsets().left + (align == Align.RIGHT ? spare : 0);
      for (Component part : row) {
        int share = align == Align.STRETCH ? spare / row.size() : 0;
        int width = Math.min(room(), part.getPreferredSize().width + share);
        part.setBounds(x, y, width, heightOf(row));
        x += width + gap();
      }
      y += heightOf(row) + gap() / 2;
    }
  }

  @Override
  public Dimension getPreferredSize() {
    Insets edges = getInsets();
    List<List<Component>> rows = rows(getWidth() > 0 ? room() : Integer.MAX_VALUE);
    int height = rows.stream().mapToInt(row -> heightOf(row) + gap() / 2).sum() - gap() / 2;
    int width = Math.max(0, widthOf(rows(Integer.MAX_VALUE).get(0)));
    return new Dimension(edges.left + width + edges.right, edges.top + height + edges.bottom);
  }

  @Override
  public Dimension getMinimumSize() {
    return new Dimension(1, getPreferredSize().height);
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    int before = getPreferredSize().height;
    super.setBounds(x, y, width, height);
    if (getPreferredSize().height != before) {
      SwingUtilities.invokeLater(this::revalidate);
    }
  }
}
