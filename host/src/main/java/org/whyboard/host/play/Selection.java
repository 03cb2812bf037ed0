package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * A piece that has been picked up, and perhaps taken through the first hops of its move.
 *
 * @param path where it started, and each landing so far
 * @param targets where it may land next
 * @param stops what ends each of its slides
 * @param done the steps of the hops so far
 */
public record Selection(List<Cell> path, List<Cell> targets, List<Step> stops, List<Step> done) {
  /** Asks the rules what can follow a path. It runs the plugin's code. */
  public static Selection of(State state, List<Cell> path) {
    Map<Cell, Move> byTarget = new LinkedHashMap<>();
    for (Move move : continuations(state, path)) {
      byTarget.putIfAbsent(move.cell(path.size()), move);
    }
    Set<Step> stops = new LinkedHashSet<>();
    List<Step> done = List.of();
    for (Move move : byTarget.values()) {
      List<Step> steps = state.play(move).steps();
      done = firstHops(steps, path.size() - 1);
      if (move.hops() == path.size()) {
        steps.stream().filter(step -> step.kind() == Step.Kind.STOP).forEach(stops::add);
      }
    }
    return new Selection(
        List.copyOf(path), List.copyOf(byTarget.keySet()), List.copyOf(stops), done);
  }

  /** Returns the legal moves that begin with a path and go further. */
  public static List<Move> continuations(State state, List<Cell> path) {
    return state.moves().stream()
        .filter(move -> move.hops() >= path.size())
        .filter(move -> move.cells().subList(0, path.size()).equals(path))
        .toList();
  }

  private static List<Step> firstHops(List<Step> steps, int hops) {
    int seen = 0;
    for (int i = 0; i < steps.size() && hops > 0; i++) {
      Step.Kind kind = steps.get(i).kind();
      if ((kind == Step.Kind.MOVE || kind == Step.Kind.JUMP) && seen++ == hops) {
        return List.copyOf(steps.subList(0, i));
      }
    }
    return List.of();
  }

  /** Returns the cell on which the piece now is. */
  public Cell cell() {
    return path.get(path.size() - 1);
  }

  /** Returns the path with one more landing. */
  public List<Cell> then(Cell landing) {
    List<Cell> longer = new ArrayList<>(path);
    longer.add(landing);
    return longer;
  }
}
