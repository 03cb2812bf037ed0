package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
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

  private static Set<List<Cell>> plausible(State state) {
    Set<List<Cell>> paths = new LinkedHashSet<>();
    List<Move> moves = state.moves();
    int reach = NEARBY;
    for (Move move : moves) {
      reach = Math.max(reach, move.from().distanceTo(move.cell(1)) + 1);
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
    return paths;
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
