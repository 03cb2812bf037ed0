package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.card.RuleCardView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.KeyLayouts;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/** A session in the window: banner, board, controls and the panels beside them. */
public final class GamePanel extends JPanel {
  /** What can be shown besides the board. */
  public enum Part {
    /** Whose turn it is, and the score. */
    BANNER,
    CONTROLS,
    /** Undo, redo and turning, for a panel that has no menus around it. */
    TOOLS,
    WHY,
    /** Histories, and piles before and after: beside their sentences, if those are shown. */
    INSPECTOR,
    COMMENT,
    /**
     * Commands that are left inside a comment, for its author to mend. They may be for the teacher.
     */
    COMMANDS,
    MOVES
  }

  private final Session session;
  private final SessionBoard board;
  private final GameActions actions;
  private final Banner banner;
  private final ScoreView score = new ScoreView("score", false);
  private final CommentPanel comment;
  private final List<SidePanel> sidePanels = new ArrayList<>();
  private final Runnable stopListening;
  private Consumer<Reason> ruleViewer = this::showRule;

  public GamePanel(Session session, Set<Part> parts) {
    this.session = session;
    setName("game");
    getAccessibleContext().setAccessibleName(UI_GAME.say("game"));
    board = new SessionBoard(session);
    actions = new GameActions(session, this);
    banner = new Banner(session, actions.get("go.main-line"));
    WhyPanel why = new WhyPanel(session, parts, rule -> ruleViewer.accept(rule));
    comment = new CommentPanel(session, parts);
    comment.onEscape(this::focusBoard);
    StepButtons controls = new StepButtons(actions, parts.contains(Part.TOOLS));
    include(banner, parts.contains(Part.BANNER));
    add(board);
    include(score, parts.contains(Part.BANNER));
    include(controls, parts.contains(Part.CONTROLS));
    MovesPanel moves = new MovesPanel(session, actions, parts.contains(Part.COMMENT));
    addSide(new WhatIfPanel(session), parts.contains(Part.WHY));
    addSide(why, parts.contains(Part.WHY));
    addSide(new InspectorPanel(session, parts), parts.contains(Part.INSPECTOR));
    addSide(comment, parts.contains(Part.COMMENT));
    addSide(moves, parts.contains(Part.MOVES));
    setLayout(new GameLayout(banner, score, board, controls, sidePanels));
    bindKeys(parts.contains(Part.TOOLS));
    stopListening = session.listen(this::update);
    Snapshot now = session.snapshot();
    if (now != null) {
      update(now);
    }
  }

  private void include(JComponent part, boolean shown) {
    part.setVisible(shown);
    add(part);
  }

  private void addSide(SidePanel side, boolean shown) {
    side.setPlaced(shown);
    add(side);
    if (shown) {
      sidePanels.add(side);
    }
  }

  /** The banner may overlap the board. */
  @Override
  public boolean isOptimizedDrawingEnabled() {
    return false;
  }

  /** Keys work while the focus is inside, so that two panels in a window keep apart. */
  private void bindKeys(boolean withTools) {
    InputMap keys = getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    for (Act act : actions.all()) {
      getActionMap().put(act.id(), act);
      if (act.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke key
          && (withTools || !actions.tools().contains(act))) {
        keys.put(key, act.id());
      }
    }
    keys.put(Act.stroke("PAGE_DOWN"), "go.next-step");
    keys.put(Act.stroke("PAGE_UP"), "go.previous-step");
    board.getInputMap(WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(Act.stroke("SPACE"), "go.play");
    board.getActionMap().put("go.play", actions.get("go.play"));
  }

  @Override
  protected boolean processKeyBinding(KeyStroke key, KeyEvent event, int when, boolean down) {
    return super.processKeyBinding(KeyLayouts.meant(key, event), event, when, down);
  }

  public Session session() {
    return session;
  }

  public GameActions actions() {
    return actions;
  }

  public SessionBoard board() {
    return board;
  }

  /** Chooses what a link to a rule does, in place of opening the rule card in a dialog. */
  public void onRule(Consumer<Reason> viewer) {
    ruleViewer = viewer;
  }

  /** Takes the focus, so that the arrow keys step through the game. */
  public void focusBoard() {
    board.view().requestFocusInWindow();
  }

  /** Stops following the session, which can go on in another panel. */
  public void dispose() {
    stopListening.run();
    actions.pause();
    board.dispose();
  }

  @Override
  public void removeNotify() {
    actions.pause();
    super.removeNotify();
  }

  void editComment() {
    comment.edit();
  }

  private void update(Snapshot now) {
    actions.update(now);
    banner.show(now);
    score.show(now);
    sidePanels.forEach(side -> side.show(now));
    Announcer.announce(now, this, board.view());
    revalidate();
  }

  private void showRule(Reason rule) {
    Referee referee = session.now().referee();
    RuleCardView card = new RuleCardView(referee);
    StandardDialog dialog = new StandardDialog(this, "rules", referee.name(), card);
    dialog.closeButton();
    card.showRule(rule);
    dialog.showModal();
  }
}
