package org.whyboard.host.ui.computer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Player;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.State;

/** Plays the computer's seats: thinks while the session awaits a move, and keeps its reasons. */
final class Opponent {
  /** The least time for a move, so that a class can follow several computer seats. */
  private static final int PAUSE_MILLIS = 450;

  private static final int MOST_REMEMBERED = 200;

  /** Everything that a move depends on. When any of it changes, the thinking starts again. */
  private record Task(Node node, Level level, Alliances alliances) {}

  private final Workbench workbench;
  private final Seating seating;
  private final Runnable changed;

  /** By the node that the move was played from, oldest first. */
  private final Map<Node, Advice> reasons = new LinkedHashMap<>();

  private long seed = ThreadLocalRandom.current().nextLong();
  private boolean paused;
  private @Nullable Task task;
  private @Nullable Background thinking;
  private @Nullable Timer pause;

  Opponent(Workbench workbench, Seating seating, Runnable changed) {
    this.workbench = workbench;
    this.seating = seating;
    this.changed = changed;
  }

  void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED || now.cause() == Cause.REPLACED) {
      reasons.clear();
      seed = ThreadLocalRandom.current().nextLong();
    }
    paused &= now.awaitsOthers();
    Task wanted =
        seating
            .levelOf(now, now.state().position().toMove())
            .filter(level -> now.awaitsOthers() && !paused)
            .map(level -> new Task(now.node(), level, RecordedAlliances.at(now.node())))
            .orElse(null);
    if (!Objects.equals(wanted, task)) {
      stop();
      task = wanted;
      if (wanted != null) {
        think(wanted, now.state());
      }
    }
  }

  boolean isThinking() {
    return task != null;
  }

  /** Stops until {@link #playOn}, or until the board goes somewhere else. */
  void pause() {
    paused = true;
    stop();
    changed.run();
  }

  void playOn() {
    paused = false;
    workbench.session().resume();
  }

  void stop() {
    task = null;
    if (thinking != null) {
      thinking.cancel();
      thinking = null;
    }
    if (pause != null) {
      pause.stop();
      pause = null;
    }
  }

  /** Returns why the computer played a move, if it was the computer that did. */
  Optional<Advice> reasonFor(Node node) {
    return Optional.ofNullable(reasons.get(node.parent()))
        .filter(advice -> advice.line().get(0).equals(node.move()));
  }

  private void think(Task wanted, State state) {
    long due = System.nanoTime() / 1_000_000 + Motion.pauseMillis(PAUSE_MILLIS);
    long gameSeed = seed;
    Player player = new Player(wanted.level);
    thinking =
        Background.run(
            state.referee().game(),
            job ->
                Hint.explain(
                    player.choose(state, wanted.alliances, gameSeed, job), wanted.alliances, job),
            hint -> {
              int wait = (int) Math.max(0, due - System.nanoTime() / 1_000_000);
              pause = new Timer(wait, event -> play(wanted, hint));
              pause.setRepeats(false);
              pause.start();
            },
            failure -> {
              pause();
              Troubles.report(workbench, failure);
            });
  }

  private void play(Task done, Hint hint) {
    reasons.put(done.node, Advice.of("reason.title", hint, done.node, List.of()));
    if (reasons.size() > MOST_REMEMBERED) {
      reasons.remove(reasons.keySet().iterator().next());
    }
    workbench.session().submit(done.node, hint.move());
  }
}
