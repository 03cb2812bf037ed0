package org.whyboard.rules.kit;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Inspects the first moves exhaustively, then seeded random games, and shortens what fails. */
final class PlayoutCheck {
  private static final int OPENING_STATES = 200;
  private static final int PLAYOUT_PLIES = 3_000;
  private static final int LONGEST_GAME = 300;
  private static final int ATTEMPTS_EVERY = 60;
  private static final int MOST_FAULTS = 8;
  private static final int GAMES_TO_LIMIT = 20;

  /** No record holds a longer game. */
  private static final int HIGHEST_LIMIT = 10_000;

  /** Trying all of n moves costs n * n. In games with more, only some states can afford it. */
  private static final int USUAL_MOVES = 40;

  /** How closely a state is inspected. Each level includes the one before, and costs far more. */
  private enum Level {
    STEPS(2),
    STATE(20),
    ATTEMPTS(400);

    /** Roughly how many moves could be played instead. */
    final int cost;

    Level(int cost) {
      this.cost = cost;
    }
  }

  private final String options;
  private final Findings findings;
  private final BooleanSupplier hasTime;
  private final Referee referee;
  private final Inspector inspector;
  private final AttemptCheck attempts;
  private final AskingCheck asking;
  private final StepCheck steps = new StepCheck();
  private final Map<String, Fault> current = new LinkedHashMap<>();
  private final Map<String, FaultyGame> sightings = new LinkedHashMap<>();
  private int inspected;
  private long credit;

  /** While there is time, it also tries the moves that its games do not choose. */
  PlayoutCheck(
      Game game, String options, WordCheck words, Findings findings, BooleanSupplier hasTime) {
    this.options = options;
    this.findings = findings;
    this.hasTime = hasTime;
    this.referee = Referee.of(game, options);
    this.inspector = new Inspector(referee, words, this::add);
    this.attempts = new AttemptCheck(referee, words, this::add);
    this.asking = new AskingCheck(game, options);
  }

  /** Runs with a share of the effort, so that many options do not make the check slow. */
  void run(int shares) {
    State start = referee.start();
    visit(start, null);
    walkOpening(start, OPENING_STATES / shares);
    Random random = new Random(44);
    int plies = 0;
    while (plies < Math.max(LONGEST_GAME, PLAYOUT_PLIES / shares) && start.moveCount() > 0) {
      State state = start;
      while (state != null && state.moveCount() > 0 && state.ply() < LONGEST_GAME) {
        state = visit(state, state.move(random.nextInt(state.moveCount())));
        plies++;
      }
    }
    findings.guard(() -> playToLimit(start, random));
    sightings.values().stream()
        .sorted(Comparator.comparing(sighting -> !sighting.fault().fails()))
        .limit(MOST_FAULTS)
        .forEach(first -> report(shorten(start, first)));
  }

  /** Inspects only the last move, so that even a distant limit is met with several results. */
  private void playToLimit(State start, Random random) {
    int limit = referee.moveLimit();
    if (limit < 0) {
      findings.add(Fault.once("limit", limit));
    }
    boolean reachable =
        limit > 0
            && limit <= HIGHEST_LIMIT
            && sightings.values().stream().noneMatch(seen -> seen.fault().fails());
    for (int game = 0; reachable && game < GAMES_TO_LIMIT; game++) {
      State state = start;
      while (state.moveCount() > 0 && state.ply() < limit - 1) {
        state = state.play(random.nextInt(state.moveCount()));
      }
      if (state.moveCount() > 0) {
        visit(state, state.move(random.nextInt(state.moveCount())));
      }
    }
  }

  /** Breadth first, so that a fault near the start is met in the shortest game there is. */
  private void walkOpening(State start, int states) {
    Deque<State> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty() && inspected < states) {
      State state = queue.remove();
      for (Move move : state.moves()) {
        State next = visit(state, move);
        if (next != null) {
          queue.add(next);
        }
      }
    }
  }

  /** Plays a move, if one is given, and inspects the state reached and each move from there. */
  private @Nullable State visit(State state, @Nullable Move move) {
    if (move != null && !isPlayable(move)) {
      return null;
    }
    Level level = inspected++ % ATTEMPTS_EVERY == 0 ? Level.ATTEMPTS : Level.STATE;
    State reached = inspect(() -> move == null ? state : state.play(move), level);
    keepSightings(state, move);
    credit += USUAL_MOVES * USUAL_MOVES;
    if (reached != null && credit > 0) {
      credit -= (long) reached.moveCount() * reached.moveCount();
      tryEveryMove(reached);
    }
    return reached;
  }

  private void tryEveryMove(State state) {
    for (int i = 0; i < state.moveCount() && hasTime.getAsBoolean(); i++) {
      int index = i;
      if (isPlayable(state.move(i))) {
        inspect(() -> state.play(index), Level.STEPS);
        keepSightings(state, state.move(i));
      }
    }
  }

  /** The Inspector reports such a move, and playing it would only add a crash. */
  private boolean isPlayable(Move move) {
    return !move.isPlacing() || referee.board().isPlacing();
  }

  /** Reaches a state, and leaves its faults in current. */
  private @Nullable State inspect(Supplier<State> way, Level level) {
    current.clear();
    try {
      State reached = way.get();
      if (level != Level.STEPS) {
        inspector.checkState(reached);
        attempts.checkFirstChoice(reached);
      }
      if (level == Level.ATTEMPTS) {
        attempts.checkAll(reached);
        asking.check(reached, this::add);
      }
      steps.check(reached, this::add);
      return reached;
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      add(Fault.thrown(e));
      return null;
    }
  }

  private void add(Fault fault) {
    current.putIfAbsent(fault.kind(), fault);
  }

  private void keepSightings(State state, @Nullable Move move) {
    for (Fault fault : current.values()) {
      if (!findings.has(fault)) {
        sightings.merge(
            fault.kind(),
            new FaultyGame(fault, state, move),
            (known, now) -> now.length() < known.length() ? now : known);
      }
    }
  }

  /** Shortens at the cheapest level that shows the fault. */
  private FaultyGame shorten(State start, FaultyGame first) {
    Move last = first.last();
    for (Level level : Level.values()) {
      Shortener shortener = new Shortener(start, way -> faultIn(way, level, first), level.cost);
      if (last != null && shortener.look(first.state(), last) != null) {
        // A warning is not worth running out of time for.
        FaultyGame cut =
            shortener.cut(first, () -> first.fault().fails() || hasTime.getAsBoolean());
        return shortener.search(cut, hasTime);
      }
    }
    return first;
  }

  private @Nullable Fault faultIn(Supplier<State> way, Level level, FaultyGame like) {
    inspect(way, level);
    return current.get(like.fault().kind());
  }

  private void report(FaultyGame shortest) {
    String key = options.isEmpty() ? "after" : "after.options";
    findings.add(shortest.fault().within(key, shortest.length(), shortest.game(), options));
  }
}
