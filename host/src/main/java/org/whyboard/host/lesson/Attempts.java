package org.whyboard.host.lesson;

import static org.whyboard.host.lesson.Questions.preferring;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;

/** Moves that a beginner might try, for the referee to judge. */
final class Attempts {
  private static final int NEARBY = 2;

  private Attempts() {}

  /** Returns the near misses of a position, grouped by the rule that they break. */
  static Map<Reason, List<List<Cell>>> refused(State state) {
    Map<Reason, List<List<Cell>>> byRule = new LinkedHashMap<>();
    for (List<Cell> path : plausible(state)) {
      Refusal refusal = state.whyNot(path);
      if (refusal != null) {
        byRule.computeIfAbsent(refusal.reason(), rule -> new ArrayList<>()).add(path);
      }
    }
    return byRule;
  }

  /** Swaps a refused path for a legal one of the same look two times in five. */
  static Trial orLookAlike(State state, List<Cell> refused, SplittableRandom random) {
    Trial trial = Trial.of(state, refused);
    return state.moveCount() == 0 || random.nextInt(5) >= 2 ? trial : lookAlike(trial, random);
  }

  /** Returns a legal move that looks like a refused one. */
  static Trial lookAlike(Trial trial, SplittableRandom random) {
    State state = trial.state();
    List<Cell> refused = trial.path();
    List<Move> alike = state.moves();
    alike = preferring(alike, move -> MovePaths.chooses(move) != trial.chosen().isEmpty());
    alike =
        preferring(alike, move -> Math.min(3, move.cells().size()) == Math.min(3, refused.size()));
    alike = preferring(alike, move -> move.from() == refused.get(0));
    return Trial.of(state, Questions.pick(alike, random).cells());
  }

  /** Returns a refused path that looks like a legal move, or null if nothing is refused there. */
  static @Nullable List<Cell> nearMiss(Trial legal, Reason rule, SplittableRandom random) {
    Map<Reason, List<List<Cell>>> refused = refused(legal.state());
    List<List<Cell>> paths =
        refused.getOrDefault(rule, refused.values().stream().flatMap(List::stream).toList());
    Cell end = legal.path().get(legal.path().size() - 1);
    paths = preferring(paths, path -> path.size() == legal.path().size());
    paths = preferring(paths, path -> path.get(0) == legal.path().get(0));
    paths = preferring(paths, path -> path.get(path.size() - 1).distanceTo(end) <= NEARBY);
    return paths.isEmpty() ? null : Questions.pick(paths, random);
  }

  private static Set<List<Cell>> plausible(State state) {
    Set<List<Cell>> paths = new LinkedHashSet<>();
    Board board = state.referee().board();
    if (board.isPlacing()) {
      placings(state, paths);
    }
    if (!board.isPlacingOnly()) {
      journeys(state, paths);
    }
    List<Move> moves = state.moves();
    if (moves.stream().anyMatch(MovePaths::chooses)) {
      choices(state, paths);
      // Such a move is not wrong, but only unfinished.
      moves.stream().map(MovePaths::travel).forEach(paths::remove);
    }
    return paths;
  }

  /** Tries the cells beside the pieces and, while pieces are being placed, those under them. */
  private static void placings(State state, Set<List<Cell>> paths) {
    Position position = state.position();
    boolean due = state.moves().stream().anyMatch(Move::isPlacing);
    for (Cell cell : position.board().cells()) {
      boolean beside = touches(cell, position);
      if (position.isEmpty(cell) ? beside || position.countOf(position.toMove()) == 0 : due) {
        paths.add(List.of(cell));
      }
    }
  }

  static boolean touches(Cell cell, Position position) {
    return Direction.ALL.stream()
        .map(cell::next)
        .anyMatch(at -> at != null && !position.isEmpty(at));
  }

  private static void journeys(State state, Set<List<Cell>> paths) {
    List<Move> moves = state.moves();
    int reach = NEARBY;
    for (Move move : moves) {
      reach = Math.max(reach, move.from().distanceTo(move.cell(Math.min(1, move.hops()))) + 1);
    }
    for (Cell from : state.position().cellsOf(state.position().toMove())) {
      extend(state, List.of(from), reach, paths);
    }
    for (Move move : moves) {
      for (int hop = 1; move.isCapture() && hop <= move.hops(); hop++) {
        List<Cell> begun = move.cells().subList(0, hop + 1);
        paths.add(begun);
        extend(state, begun, NEARBY, paths);
      }
    }
  }

  /**
   * Tries each of the other seats' pieces after the moves that earn a choice, and a few that do
   * not.
   */
  private static void choices(State state, Set<List<Cell>> paths) {
    Position position = state.position();
    Stream<Move> plain = state.moves().stream().filter(move -> !MovePaths.chooses(move)).limit(2);
    Stream<Move> tried = Stream.concat(state.moves().stream().filter(MovePaths::chooses), plain);
    for (List<Cell> travel : tried.map(MovePaths::travel).distinct().toList()) {
      for (Cell cell : position.board().cells()) {
        if (!position.isEmpty(cell) && !position.pile(cell).isOwnedBy(position.toMove())) {
          paths.add(Stream.concat(travel.stream(), Stream.of(cell)).toList());
        }
      }
    }
  }

  private static void extend(State state, List<Cell> begun, int reach, Set<List<Cell>> paths) {
    Cell last = begun.get(begun.size() - 1);
    for (Cell to : state.referee().board().cells()) {
      if (to != last && last.distanceTo(to) <= (last.directionTo(to) == null ? NEARBY : reach)) {
        paths.add(Stream.concat(begun.stream(), Stream.of(to)).toList());
      }
    }
  }
}
