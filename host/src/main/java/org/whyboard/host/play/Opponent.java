package org.whyboard.host.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.ChosenMove;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Player;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Plays the computer's seats: thinks while the session awaits a move, and keeps its reasons. */
public final class Opponent {
  /** The least time for a move, so that a class can follow several computer seats. */
  private static final int PAUSE_MILLIS = 450;

  private static final int MOST_REMEMBERED = 200;

  /** Everything that a move depends on. When any of it changes, the thinking starts again. */
  private record Task(Node node, Level level, Alliances alliances) {}

  private final Session session;
  private final Function<Seat, Level> levels;
  private final LongSupplier seeds;
  private final boolean explains;

  /** By the node that the move was played from, oldest first. */
  private final Map<Node, Advice> reasons = new LinkedHashMap<>();

  private long seed;
  private @Nullable Task task;
  private Runnable stop = () -> {};

  /** Takes the computer's seats of a session from now on, with a new seed for each document. */
  public Opponent(Session session, Function<Seat, Level> levels, LongSupplier seeds) {
    this(session, levels, seeds, true);
  }

  /** Returns one that only moves, since finding its reasons takes longer than a medium move. */
  public static Opponent silent(Session session, Function<Seat, Level> levels, LongSupplier seeds) {
    return new Opponent(session, levels, seeds, false);
  }

  private Opponent(
      Session session, Function<Seat, Level> levels, LongSupplier seeds, boolean explains) {
    this.explains = explains;
    this.session = session;
    this.levels = levels;
    this.seeds = seeds;
    seed = seeds.getAsLong();
    session.listen(this::follow);
  }

  /** Returns why the computer played a move, if it was the computer that did. */
  public Optional<Advice> reasonFor(Node node) {
    return Optional.ofNullable(reasons.get(node.parent()))
        .filter(advice -> advice.line().moves().get(0).equals(node.move()));
  }

  private void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED || now.cause() == Cause.REPLACED) {
      reasons.clear();
      seed = seeds.getAsLong();
    }
    Task wanted =
        now.awaitsComputer()
            ? new Task(
                now.node(),
                levels.apply(now.state().position().toMove()),
                RecordedAlliances.at(now.node()))
            : null;
    if (!Objects.equals(wanted, task)) {
      stop.run();
      task = wanted;
      stop = wanted == null ? () -> {} : think(wanted, now.state(), seed);
    }
  }

  private Runnable think(Task wanted, State state, long gameSeed) {
    Runnable release = session.computer().hold();
    Runnable stopPausing = session.scheduler().after(PAUSE_MILLIS, release);
    Runnable stopThinking =
        session.ask(
            job -> {
              ChosenMove chosen =
                  new Player(wanted.level).choose(state, wanted.alliances, gameSeed, job);
              return explains
                  ? Hint.explain(chosen, wanted.alliances, job)
                  : new Hint(chosen.line(), List.of());
            },
            hint -> play(wanted.node, hint));
    return () -> {
      stopThinking.run();
      stopPausing.run();
      session.computer().withdraw();
      release.run();
    };
  }

  private void play(Node at, Hint hint) {
    reasons.put(at, Advice.of("reason.title", hint, new RecordCursor(at)));
    if (reasons.size() > MOST_REMEMBERED) {
      reasons.remove(reasons.keySet().iterator().next());
    }
    session.computer().submit(at, hint.move());
  }
}
