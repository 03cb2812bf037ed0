package org.whyboard.host.ui.game;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.util.List;
import javax.swing.JPanel;

/**
 * Puts parts under each other at the container's width. It gives each its width before asking for
 * its height, so that wrapped text is measured rightly in one pass.
 */
final class StackLayout implements LayoutManager {
  private final int sides;
  private final int ends;
  private final int gap;

  /** Takes the unscaled room at the sides, at the top and bottom, and between the parts. */
  StackLayout(int sides, int ends, int gap) {
    this.sides = sides;
    this.ends = ends;
    this.gap = gap;
  }

  /** Returns a see-through panel of some parts. */
  JPanel panel(Component... parts) {
    JPanel panel = new JPanel(this);
    panel.setOpaque(false);
    List.of(parts).forEach(panel::add);
    return panel;
  }

  static int heightAt(Component part, int width) {
    part.setSize(Math.max(1, width), Math.max(1, part.getHeight()));
    return part.getPreferredSize().height;
  }

  private int arrange(Container parent) {
    int x = UIScale.scale(sides);
    int y = UIScale.scale(ends) - UIScale.scale(gap);
    for (Component part : parent.getComponents()) {
      if (part.isVisible()) {
        int height = heightAt(part, parent.getWidth() - 2 * x);
        part.setBounds(x, y + UIScale.scale(gap), part.getWidth(), height);
        y += UIScale.scale(gap) + height;
      }
    }
    return Math.max(0, y + UIScale.scale(ends));
  }

  @Override
  public void layoutContainer(Container parent) {
    arrange(parent);
  }

  @Override
  public Dimension preferredLayoutSize(Container parent) {
    return new Dimension(1, parent.getWidth() > 0 ? arrange(parent) : 0);
  }

  @Override
  public Dimension minimumLayoutSize(Container parent) {
    return new Dimension(1, 1);
  }

  @Override
  public void addLayoutComponent(String name, Component component) {}

  @Override
  public void removeLayoutComponent(Component component) {}
}
