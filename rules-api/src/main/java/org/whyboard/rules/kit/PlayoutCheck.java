package org.whyboard.rules.kit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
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
  private static final int SHORTENING_TRIES = 2_000;
  private static final int MOST_FAULTS = 8;

  private final String options;
  private final Findings findings;
  private final Referee referee;
  private final Inspector inspector;
  private final Map<String, Fault> current = new HashMap<>();
  private final Map<String, Sighting> sightings = new LinkedHashMap<>();
  private int inspected;

  private record Sighting(Fault fault, List<Move> game) {}

  PlayoutCheck(Game game, String options, Findings findings) {
    this.options = options;
    this.findings = findings;
    this.referee = Referee.of(game, options);
    this.inspector = new Inspector(referee, fault -> current.putIfAbsent(fault.kind(), fault));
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
    sightings.values().stream().limit(MOST_FAULTS).forEach(this::report);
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

  private @Nullable State visit(State state, @Nullable Move move) {
    State reached = inspect(state, move, inspected++ % ATTEMPTS_EVERY == 0);
    for (Fault fault : current.values()) {
      List<Move> game = movesTo(state, move);
      Sighting known = sightings.get(fault.kind());
      if (!findings.has(fault) && (known == null || game.size() < known.game.size())) {
        sightings.put(fault.kind(), new Sighting(fault, game));
      }
    }
    return reached;
  }

  /** Plays a move, if one is given, and leaves the faults of the state reached in current. */
  private @Nullable State inspect(State state, @Nullable Move move, boolean attempts) {
    current.clear();
    try {
      State reached = move == null ? state : state.play(move);
      inspector.checkState(reached);
      if (attempts) {
        inspector.checkAttempts(reached);
      }
      return reached;
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      Fault fault = Fault.thrown(e);
      current.put(fault.kind(), fault);
      return null;
    }
  }

  private static List<Move> movesTo(State state, @Nullable Move last) {
    Deque<Move> moves = new ArrayDeque<>(last == null ? List.of() : List.of(last));
    for (State at = state; at != null && at.lastMove() != null; at = at.previous()) {
      moves.addFirst(at.lastMove());
    }
    return List.copyOf(moves);
  }

  private void report(Sighting first) {
    Sighting shortest = shorten(first);
    String game = String.join(" ", shortest.game.stream().map(Move::toString).toList());
    String key = options.isEmpty() ? "after" : "after.options";
    Fault fault = shortest.fault;
    findings.fail(
        new Fault(
            fault.kind(),
            Fault.TEXTS.text(key, fault.text(), shortest.game.size(), game, options)));
  }

  /** Cuts runs of moves, longest first, for as long as what is left still shows the fault. */
  private Sighting shorten(Sighting first) {
    Sighting best = first;
    int tries = 0;
    for (int run = best.game.size(); run > 0; run = run > 8 ? run / 2 : run - 1) {
      for (int at = best.game.size() - run; at >= 0 && tries < SHORTENING_TRIES; tries++) {
        List<Move> cut = new ArrayList<>(best.game);
        cut.subList(at, at + run).clear();
        Fault fault = faultAfter(cut, best.fault.kind());
        best = fault == null ? best : new Sighting(fault, cut);
        at = Math.min(at - 1, best.game.size() - run);
      }
    }
    return best;
  }

  private @Nullable Fault faultAfter(List<Move> game, String kind) {
    try {
      State state = referee.start();
      for (int ply = 0; ply < game.size(); ply++) {
        if (!state.moves().contains(game.get(ply))) {
          return null;
        }
        state = ply < game.size() - 1 ? state.play(game.get(ply)) : state;
      }
      inspect(state, game.isEmpty() ? null : game.get(game.size() - 1), true);
      return current.get(kind);
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      // The cut game runs into some other fault first, so it does not show this one.
      return null;
    }
  }
}
