package org.whyboard.host.ui.kit;

import java.awt.Component;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;

/** Scroll panes for content that fills its part of a window, and so needs no frame. */
public final class Scrolling {
  private Scrolling() {}

  public static JScrollPane borderless(Component view) {
    JScrollPane pane = new JScrollPane(view);
    pane.setBorder(BorderFactory.createEmptyBorder());
    return pane;
  }
}
