package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Score;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * A piece that has been picked up or placed, and perhaps taken through the first hops of its move.
 *
 * @param path where it started, and each landing or choice so far
 * @param targets where it may land next, or what may be chosen
 * @param stops what ends each of its slides
 * @param done the steps so far
 * @param captured the pieces that it has captured, and that stay in the way until the move ends
 * @param prompt what asks for a choice, if the move waits for one
 */
public record Selection(
    List<Cell> path,
    List<Cell> targets,
    List<Step> stops,
    List<Step> done,
    List<Cell> captured,
    @Nullable Text prompt,
    List<Score> scores) {
  /** Asks the rules what can follow a path. It runs the plugin's code. */
  public static Selection of(State state, List<Cell> path) {
    Map<Cell, Move> byTarget = new LinkedHashMap<>();
    for (Move move : state.continuations(path)) {
      byTarget.putIfAbsent(move.cells().get(path.size()), move);
    }
    Set<Step> stops = new LinkedHashSet<>();
    List<Step> done = List.of();
    List<Cell> captured = List.of();
    for (Move move : byTarget.values()) {
      List<Step> steps = state.play(move).steps();
      done =
          move.hops() < path.size()
              ? beforeChoice(steps, move.cells().get(path.size()))
              : firstHops(steps, path.size() - 1);
      captured = stillThere(move, done);
      if (move.hops() == path.size()) {
        steps.stream().filter(step -> step.kind() == Step.Kind.STOP).forEach(stops::add);
      }
    }
    Position reached = done.isEmpty() ? state.position() : done.get(done.size() - 1).after();
    return new Selection(
        List.copyOf(path),
        List.copyOf(byTarget.keySet()),
        List.copyOf(stops),
        done,
        captured,
        state.prompt(path),
        state.referee().scores(reached));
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

  private static List<Cell> stillThere(Move move, List<Step> done) {
    if (done.isEmpty() || done.get(0).after().board().isStacking()) {
      return List.of();
    }
    Position now = done.get(done.size() - 1).after();
    return done.stream()
        .flatMap(step -> step.cells().stream())
        .filter(cell -> move.capturesOn(cell) > 0 && !now.isEmpty(cell))
        .filter(cell -> !now.pile(cell).isOwnedBy(now.toMove()))
        .toList();
  }

  private static List<Step> beforeChoice(List<Step> steps, Cell chosen) {
    return steps.stream()
        .takeWhile(step -> !step.cells().isEmpty() && step.cells().get(0) != chosen)
        .toList();
  }

  /** Returns the cell on which the piece now is. */
  public Cell cell() {
    return path.get(path.size() - 1);
  }

  /** Returns whether the piece has only been picked up. */
  boolean isUnmoved() {
    return path.size() == 1 && prompt == null;
  }

  /** Returns the path with one more landing or choice. */
  public List<Cell> then(Cell next) {
    List<Cell> longer = new ArrayList<>(path);
    longer.add(next);
    return longer;
  }
}
