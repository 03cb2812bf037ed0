package org.whyboard.host.ui.app;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** The middle of the window: features' strips above the game, or its cover. */
final class CentrePane {
  private final JPanel panel = new JPanel(new BorderLayout());
  private final JPanel deck = new JPanel(new CardLayout());
  private final JComponent gamePanel;
  private final Deque<JComponent> covers = new ArrayDeque<>();

  CentrePane(JComponent gamePanel) {
    this.gamePanel = gamePanel;
    deck.add(gamePanel);
    panel.add(deck);
  }

  JComponent component() {
    return panel;
  }

  void setStrips(JComponent... all) {
    JPanel strips = new JPanel(new MigLayout("insets 0, gap 0, wrap, hidemode 3", "[grow, fill]"));
    for (JComponent strip : all) {
      strips.add(strip, "wmin 0");
    }
    panel.add(strips, BorderLayout.NORTH);
    panel.revalidate();
  }

  boolean isCovered() {
    return !covers.isEmpty();
  }

  void cover(JComponent cover) {
    covers.push(cover);
    deck.add(cover);
    showTop();
  }

  void uncover(JComponent cover) {
    if (covers.remove(cover)) {
      deck.remove(cover);
      showTop();
    }
  }

  /** Returns what is on show. */
  JComponent top() {
    return covers.isEmpty() ? gamePanel : covers.element();
  }

  private void showTop() {
    for (Component panel : deck.getComponents()) {
      panel.setVisible(panel.equals(top()));
    }
    deck.revalidate();
    deck.repaint();
  }
}
