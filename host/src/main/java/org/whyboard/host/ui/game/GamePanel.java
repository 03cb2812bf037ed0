package org.whyboard.host.ui.game;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.event.KeyEvent;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.InputMap;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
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
  private final Set<Part> parts;
  private final SessionBoard board;
  private final GameLayout layout;
  private final Runnable stopListening;
  private @Nullable Surroundings surroundings;
  private Consumer<Reason> ruleViewer = this::showRule;

  /** Creates a panel with the board alone, already in its place. See {@link #complete}. */
  public GamePanel(Session session, Set<Part> parts) {
    this.session = session;
    this.parts = parts;
    setName("game");
    board = new SessionBoard(session);
    add(board);
    layout = new GameLayout(parts, board);
    setLayout(layout);
    stopListening = session.listen(this::update);
  }

  /** Adds all that is round the board. That takes longer, so a window paints the board first. */
  public GamePanel complete() {
    if (surroundings == null) {
      getAccessibleContext().setAccessibleName(UI_GAME.say("game"));
      surroundings = new Surroundings(this, parts, rule -> ruleViewer.accept(rule));
      layout.surround(surroundings);
      bindKeys(surroundings.actions, parts.contains(Part.TOOLS));
      Snapshot now = session.snapshot();
      if (now != null) {
        update(now);
      }
    }
    return this;
  }

  /** Keeps the cards clear of something that covers the bottom right corner up to a height. */
  public void endCardsAbove(int height) {
    if (layout.setCovered(height)) {
      revalidate();
    }
  }

  /** The banner may overlap the board. */
  @Override
  public boolean isOptimizedDrawingEnabled() {
    return false;
  }

  /** Keys work while the focus is inside, so that two panels in a window keep apart. */
  private void bindKeys(GameActions actions, boolean withTools) {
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
    return requireNonNull(surroundings).actions;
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
    pause();
    board.dispose();
  }

  @Override
  public void removeNotify() {
    pause();
    super.removeNotify();
  }

  private void pause() {
    if (surroundings != null) {
      surroundings.actions.pause();
    }
  }

  void editComment() {
    requireNonNull(surroundings).comment.edit();
  }

  private void update(Snapshot now) {
    if (surroundings != null) {
      surroundings.show(now);
      Announcer.announce(now, this, board.view());
    }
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
