package org.whyboard.host.ui.computer;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Opponent;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.InputException;

/** One window's Computer menu, strip and pane, kept in step with the session. */
final class ComputerControls {
  private static final String PANE = "computer";

  private final Workbench workbench;
  private final Session session;

  private final Seating seating;
  private final Opponent opponent;
  private final Adviser adviser;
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

  ComputerControls(Workbench workbench, Opponent opponent) {
    this.workbench = workbench;
    session = workbench.session();

    seating = new Seating(session, workbench.preferences());
    this.opponent = opponent;
    adviser = new Adviser(workbench, this::refresh);
    pause =
        Act.of("computer.pause", Messages.text("action.pause"), session.computer()::pause)
            .icon(Glyph.PAUSE);
    playOn =
        Act.of("computer.play-on", Messages.text("action.play-on"), session.computer()::resume)
            .icon(Glyph.PLAY)
            .key("shift F4");
    strip = new StatusStrip(pause, playOn, act("reasons", this::open).icon(Glyph.INFO));
  }

  void install() {
    workbench.addActions(Menu.COMPUTER, against, players, pause, playOn);
    workbench.addActions(Menu.COMPUTER, hint, solve);
    workbench.addActions(Menu.COMPUTER, act("experiments", this::experiment).icon(Glyph.CHART));
    workbench.addTool(players, true);
    workbench.addTool(hint, false);
    workbench.addStrip(strip.component());
    workbench.onDispose(session.listen(this::follow));
    workbench.onDispose(this::dispose);

    Optional.ofNullable(session.snapshot()).ifPresentOrElse(this::follow, this::refresh);
  }

  private void follow(Snapshot now) {
    seating.follow(now);
    adviser.follow(now);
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
      workbench.removePane(PANE);
    }
  }

  private ComputerPane open(Snapshot now) {
    if (pane == null) {
      pane = new ComputerPane(session, seating, opponent, adviser, hint, solve);
    }
    pane.show(now, now.presentation() != null);
    if (!pane.component().isShowing()) {
      workbench.showPane(PANE, Messages.text("pane"), pane.component());
    }
    return pane;
  }

  private void playAgainst(Snapshot now) {
    open(now).revealPlayers();
    session.computer().playAgainst();
  }

  private void hint(Snapshot now) {
    open(now);
    adviser.hint(now);
  }

  private void solve(Snapshot now) {
    try {
      adviser.solve(now, open(now).depth());
    } catch (InputException e) {
      Troubles.report(workbench, e);
    }
  }

  private void experiment(Snapshot now) {
    if (experiments == null) {
      experiments = new ExperimentWindow(workbench, now.referee(), () -> experiments = null);
    }
    experiments.show();
  }

  private void dispose() {

    adviser.cancel();
    if (experiments != null) {
      experiments.close();
    }
  }

  private Act act(String name, Consumer<Snapshot> effect) {
    return Act.of(
        "computer." + name,
        Messages.text("action." + name),
        () -> Optional.ofNullable(session.snapshot()).ifPresent(effect));
  }
}
