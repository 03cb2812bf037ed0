package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Opponent;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.host.ui.shell.SidePanes;
import org.whyboard.rules.InputException;

/** Computer players, hints and experiments: a menu, a strip above the board and a pane. */
public final class ComputerFeature implements Feature {
  private static final String PANE = "computer";

  private final JFrame frame;
  private final Games games;
  private final SidePanes panes;
  private final Notices notices;

  private final Session session;

  private final Seating seating;
  private final Opponent opponent;
  private final Act players =
      act("players", now -> open(now).revealPlayers()).icon(Glyph.COMPUTER).key("F4");
  private final Act against = act("against", this::playAgainst);
  private final Act hint = act("hint", this::hint).icon(Glyph.HINT).key("F8");
  private final Act solve = act("solve", this::solve).key("shift F8");
  private final Act pause;
  private final Act playOn;
  private final StatusStrip strip;
  private @Nullable ComputerPane pane;
  private @Nullable ExperimentWindow experiments;

  public ComputerFeature(
      JFrame frame,
      Session session,
      Games games,
      SidePanes panes,
      Notices notices,
      Preferences preferences,
      Opponent opponent) {
    this.frame = frame;
    this.session = session;
    this.games = games;
    this.panes = panes;
    this.notices = notices;

    seating = new Seating(session, preferences);
    this.opponent = opponent;
    pause =
        Act.of("computer.pause", UI_COMPUTER.text("action.pause"), session.computer()::pause)
            .icon(Glyph.PAUSE);
    playOn =
        Act.of("computer.play-on", UI_COMPUTER.text("action.play-on"), session.computer()::resume)
            .icon(Glyph.PLAY)
            .key("shift F4");
    strip = new StatusStrip(pause, playOn, act("reasons", this::open).icon(Glyph.INFO));
  }

  public JComponent strip() {
    return strip.component();
  }

  @Override
  public void addActions(ActionRegistry actions) {
    actions.add(Menu.COMPUTER, against, players, pause, playOn);
    actions.add(Menu.COMPUTER, hint, solve);
    actions.add(Menu.COMPUTER, act("experiments", this::experiment).icon(Glyph.CHART));
    actions.addTool(players, true);
    actions.addTool(hint, false);
    refresh();
  }

  @Override
  public void follow(Snapshot now) {
    seating.follow(now);
    if (now.cause() == Cause.OPENED) {
      session.whenIdle(this::tidyUp);
    }
    refresh();
  }

  private void refresh() {
    Snapshot now = session.snapshot();
    boolean quiet = now != null && now.presentation() != null;
    boolean thinking = now != null && now.awaitsComputer();
    hint.setEnabled(now != null && now.state().outcome() == null && !quiet);
    solve.setEnabled(hint.isEnabled());
    pause.setEnabled(thinking);
    playOn.setEnabled(now != null && StatusStrip.isComputersTurn(now) && !thinking);
    if (now != null) {
      strip.show(now, thinking);
      if (pane != null) {
        pane.show(now, quiet);
      }
    }
  }

  /** A pane that is out of sight and has no part in the new game gives its room back. */
  private void tidyUp() {
    Snapshot now = session.snapshot();
    if (pane != null
        && !pane.component().isShowing()
        && now != null
        && now.computerSeats().isEmpty()) {
      panes.remove(PANE);
    }
  }

  private ComputerPane open(Snapshot now) {
    if (pane == null) {
      pane = new ComputerPane(session, seating, opponent, hint, solve);
    }
    pane.show(now, now.presentation() != null);
    if (!pane.component().isShowing()) {
      panes.show(PANE, UI_COMPUTER.text("pane"), pane.component());
    }
    return pane;
  }

  private void playAgainst(Snapshot now) {
    open(now).revealPlayers();
    session.computer().playAgainst();
  }

  private void hint(Snapshot now) {
    open(now);
    session.adviser().hint();
  }

  private void solve(Snapshot now) {
    try {
      session.adviser().solve(open(now).depth());
    } catch (InputException e) {
      notices.report(e);
    }
  }

  private void experiment(Snapshot now) {
    if (experiments == null) {
      experiments =
          new ExperimentWindow(
              frame, session, games, notices, now.referee(), () -> experiments = null);
    }
    experiments.show();
  }

  @Override
  public void dispose() {
    session.adviser().stop();
    if (experiments != null) {
      experiments.close();
    }
  }

  private Act act(String name, Consumer<Snapshot> effect) {
    return Act.of(
        "computer." + name,
        UI_COMPUTER.text("action." + name),
        () -> Optional.ofNullable(session.snapshot()).ifPresent(effect));
  }
}
