package org.whyboard.host.ui.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.game.GamePanel.Part;
import org.whyboard.rules.Reason;

/** All of a {@link GamePanel} but its board: the banner, score, buttons, cards and actions. */
final class Surroundings {
  final GameActions actions;
  final Banner banner;
  final ScoreView score = new ScoreView("score", false);
  final StepButtons controls;
  final CommentPanel comment;

  /** Those that were asked for, from the top. */
  final List<SidePanel> cards = new ArrayList<>();

  private final GamePanel panel;

  /** Makes them, and adds them to the panel. */
  Surroundings(GamePanel panel, Set<Part> parts, Consumer<Reason> showRule) {
    this.panel = panel;
    Session session = panel.session();
    actions = new GameActions(session, panel);
    banner = new Banner(session, actions.get("go.main-line"));
    controls = new StepButtons(actions, parts.contains(Part.TOOLS));
    comment = new CommentPanel(session, parts);
    comment.onEscape(panel::focusBoard);
    banner.setVisible(parts.contains(Part.BANNER));
    panel.add(banner, 0); // In front of the board, which it may overlap.
    include(score, parts.contains(Part.BANNER));
    include(controls, parts.contains(Part.CONTROLS));
    addCard(new WhatIfPanel(session), parts.contains(Part.WHY));
    addCard(new WhyPanel(session, parts, showRule), parts.contains(Part.WHY));
    addCard(new InspectorPanel(session, parts), parts.contains(Part.INSPECTOR));
    addCard(comment, parts.contains(Part.COMMENT));
    addCard(
        new MovesPanel(session, actions, parts.contains(Part.COMMENT)), parts.contains(Part.MOVES));
  }

  void show(Snapshot now) {
    actions.update(now);
    banner.show(now);
    score.show(now);
    cards.forEach(card -> card.show(now));
  }

  private void include(JComponent part, boolean shown) {
    part.setVisible(shown);
    panel.add(part);
  }

  private void addCard(SidePanel card, boolean shown) {
    card.setPlaced(shown);
    panel.add(card);
    if (shown) {
      cards.add(card);
    }
  }
}
