package org.whyboard.host.ui.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.whyboard.host.ui.kit.TextStyle;

/** Equally wide parts in as many columns as fit. Each row is as high as its highest part. */
final class TileGrid extends JPanel {
  private final int narrowestInEms;
  private final int gap;

  /** Creates a grid with an unscaled gap between its parts. */
  TileGrid(int narrowestInEms, int gap) {
    super(null);
    this.narrowestInEms = narrowestInEms;
    this.gap = gap;
    setOpaque(false);
  }

  boolean isOneRow() {
    return getComponentCount() <= columns();
  }

  private int columns() {
    int fit = getWidth() / (narrowestInEms * TextStyle.em());
    return Math.max(1, Math.min(fit, Math.max(2, getComponentCount())));
  }

  private List<List<Component>> rows() {
    List<Component> parts = List.of(getComponents());
    int columns = columns();
    return IntStream.iterate(0, first -> first < parts.size(), first -> first + columns)
        .mapToObj(first -> parts.subList(first, Math.min(first + columns, parts.size())))
        .toList();
  }

  private static int heightOf(List<Component> row) {
    return row.stream().mapToInt(part -> part.getPreferredSize().height).max().orElse(0);
  }

  @Override
  public void doLayout() {
    int space = UIScale.scale(gap);
    int step = (getWidth() + space) / columns();
    int y = 0;
    for (List<Component> row : rows()) {
      int height = heightOf(row);
      for (int i = 0; i < row.size(); i++) {
        row.get(i).setBounds(i * step, y, step - space, height);
      }
      y += height + space;
    }
  }

  @Override
  public Dimension getPreferredSize() {
    int space = UIScale.scale(gap);
    int height = rows().stream().mapToInt(row -> heightOf(row) + space).sum() - space;
    return new Dimension(1, Math.max(0, height));
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    int before = columns();
    super.setBounds(x, y, width, height);
    if (columns() != before) {
      SwingUtilities.invokeLater(this::revalidate);
    }
  }
}
