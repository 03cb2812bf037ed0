package org.whyboard.host.ui.review;

import java.awt.Container;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JPanel;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.review.Review;

/** The verdicts in the order of play. One is open: the last whose move was on the board. */
final class VerdictList extends JPanel {
  private final Moments moments;
  private List<VerdictCard> cards = List.of();
  private int chosen = -1;

  VerdictList(Moments moments) {
    super(new MigLayout("insets 0, wrap, gap 0 5", "[0, grow, fill]"));
    this.moments = moments;
    // Wrapped text finds its height over several layouts, and new cards push the open one along.
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            revealChosen();
          }
        });
  }

  /** Shows a review while the board is at a ply of its line, or with -1 elsewhere. */
  void show(Review review, int ply) {
    if (!review.verdicts().equals(cards.stream().map(VerdictCard::verdict).toList())) {
      replaceCards(review.verdicts());
    }
    if (ply != chosen && review.verdicts().stream().anyMatch(verdict -> verdict.ply() == ply)) {
      chosen = ply;
      SwingUtilities.invokeLater(this::revealChosen);
    }
    for (VerdictCard card : cards) {
      card.show(card.verdict().equals(review.turningPoint()), card.verdict().ply() == chosen);
    }
  }

  /** A card whose verdict stands is left in place, with the keyboard's focus if it has that. */
  private void replaceCards(List<Verdict> verdicts) {
    Map<Verdict, VerdictCard> old = new HashMap<>();
    cards.forEach(card -> old.put(card.verdict(), card));
    cards.stream().filter(card -> !verdicts.contains(card.verdict())).forEach(this::remove);
    cards =
        verdicts.stream()
            .map(verdict -> old.computeIfAbsent(verdict, each -> new VerdictCard(each, moments)))
            .toList();
    for (int i = 0; i < cards.size(); i++) {
      if (cards.get(i).getParent() == null) {
        add(cards.get(i), "wmin 0", i);
      }
    }
    revalidate();
    repaint();
  }

  private void revealChosen() {
    Container viewport = SwingUtilities.getAncestorOfClass(JViewport.class, this);
    for (VerdictCard card : cards) {
      if (card.verdict().ply() == chosen && viewport != null) {
        Rectangle box = card.getBounds();
        box.height = Math.min(box.height, viewport.getHeight());
        scrollRectToVisible(box);
      }
    }
  }
}
