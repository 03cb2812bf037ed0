package org.whyboard.host.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Overlay.Barrier;
import org.whyboard.host.scene.Overlay.Ghost;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Marked;
import org.whyboard.host.scene.Overlay.Prisoners;
import org.whyboard.host.scene.Overlay.Row;
import org.whyboard.host.scene.Overlay.Trail;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Position;
import org.whyboard.rules.Step;

/** Decides what is drawn for a step, from what it does to the pieces and what it points at. */
final class StepOverlays {
  private StepOverlays() {}

  /** Returns one step's overlays, after what the earlier steps of its move have left. */
  static List<Overlay> upTo(List<Step> steps, int index) {
    int first = index;
    while (!startsMove(steps, first)) {
      first--;
    }
    int end = index + 1;
    while (end < steps.size() && !startsMove(steps, end)) {
      end++;
    }
    Set<Overlay> overlays = new LinkedHashSet<>();
    Step current = steps.get(index);
    steps.subList(first, index + 1).forEach(step -> overlays.addAll(traces(step)));
    awaitingRemoval(steps.subList(first, end), index - first)
        .forEach(cell -> overlays.add(new Marked(Mark.CAPTURED, cell)));
    overlays.addAll(endings(current));
    overlays.addAll(prisoners(List.of(current)));
    overlays.addAll(details(current));
    return List.copyOf(overlays);
  }

  /** Returns what sums up a whole move: what it moved, placed, turned, lined up and captured. */
  static List<Overlay> summary(List<Step> steps) {
    Set<Overlay> overlays = new LinkedHashSet<>();
    for (Step step : steps) {
      overlays.addAll(traces(step));
      overlays.addAll(endings(step));
      Row row = row(step);
      if (row != null && step.movements().isEmpty()) {
        overlays.add(row);
      }
    }
    overlays.addAll(prisoners(steps));
    return List.copyOf(overlays);
  }

  /** Whether a step opens a move. A seat moves twice running only after the others have passed. */
  static boolean startsMove(List<Step> steps, int index) {
    if (index == 0) {
      return true;
    }
    Step step = steps.get(index);
    Step earlier = steps.get(index - 1);
    return step.before().toMove() != earlier.before().toMove()
        || (earlier.kind() == Step.Kind.PASS && !step.movements().isEmpty());
  }

  /** Returns the prisoners that some steps take, in the piles where they are afterwards. */
  private static List<Prisoners> prisoners(List<Step> steps) {
    Map<Cell, Integer> taken = new LinkedHashMap<>();
    for (Step step : steps) {
      Movement top = top(step);
      Cell to = top == null ? null : top.to();
      if (top == null || to == null) {
        continue;
      }
      Integer brought = carries(step) ? Integer.valueOf(1) : taken.remove(top.from());
      if (brought != null) {
        taken.merge(to, brought, Integer::sum);
      }
    }
    return taken.entrySet().stream().map(in -> new Prisoners(in.getKey(), in.getValue())).toList();
  }

  /** Returns the pieces that earlier steps have jumped, and that only later ones take away. */
  private static List<Cell> awaitingRemoval(List<Step> steps, int index) {
    List<Cell> doomed =
        steps.subList(index + 1, steps.size()).stream()
            .flatMap(step -> step.movements().stream())
            .filter(movement -> movement.to() == null)
            .map(Movement::from)
            .toList();
    Position now = steps.get(index).after();
    return steps.subList(0, index).stream()
        .flatMap(
            step ->
                passed(step).stream()
                    .filter(cell -> step.after().pile(cell).equals(now.pile(cell))))
        .filter(doomed::contains)
        .toList();
  }

  /** Returns what stays on show for the rest of the move. */
  private static List<Overlay> traces(Step step) {
    Movement top = top(step);
    if (top == null) {
      return List.of();
    }
    Cell from = top.from();
    Cell to = top.to();
    if (to == null || carries(step)) {
      return List.of(new Ghost(top.piece(), step.cells().get(0), to == null));
    } else if (from == null) {
      return List.of(new Marked(Mark.PLACED, to));
    } else if (from == to) {
      return Scene.turnsOver(step) ? List.of(new Marked(Mark.TURNED, to)) : List.of();
    }
    return List.of(new Trail(passed(step).isEmpty() ? Way.MOVE : Way.JUMP, List.of(from, to)));
  }

  /** Returns what stops a pile, or where a prisoner goes. */
  private static List<Overlay> endings(Step step) {
    List<Cell> cells = step.cells();
    Direction blocked = step.direction();
    if (blocked != null) {
      Overlay barrier = new Barrier(cells.get(0), blocked);
      return cells.size() == 1
          ? List.of(barrier)
          : List.of(new Marked(Mark.BLOCKER, cells.get(1)), barrier);
    }
    return carries(step) ? List.of(new Trail(Way.CARRY, cells)) : List.of();
  }

  /** Returns what is shown only while the step's own sentence is read. */
  private static List<Overlay> details(Step step) {
    List<Overlay> overlays = new ArrayList<>();
    List<Cell> focus = new ArrayList<>(passed(step));
    Row row = row(step);
    if (row != null) {
      overlays.add(row);
    } else {
      focus.addAll(step.pointsAt());
    }
    if (row == null && traces(step).isEmpty() && endings(step).isEmpty()) {
      focus.addAll(step.cells());
    }
    focus.forEach(cell -> overlays.add(new Marked(Mark.FOCUS, cell)));
    return overlays;
  }

  /** Returns the row in which a step's one cell lies with two or more that it points at, if any. */
  private static @Nullable Row row(Step step) {
    if (step.cells().size() > 1) {
      return null;
    }
    List<Cell> cells =
        Stream.concat(step.cells().stream(), step.pointsAt().stream())
            .distinct()
            .sorted(Comparator.comparingInt(Cell::file).thenComparingInt(Cell::rank))
            .toList();
    if (cells.size() < 3) {
      return null;
    }
    Cell first = cells.get(0);
    Direction way = first.directionTo(cells.get(1));
    boolean straight =
        way != null && cells.stream().skip(1).allMatch(cell -> first.directionTo(cell) == way);
    return straight ? new Row(first, cells.get(cells.size() - 1)) : null;
  }

  /** Returns the cells that a pile goes over. */
  static List<Cell> passed(Step step) {
    List<Cell> cells = step.cells();
    return cells.size() > 2 ? cells.subList(1, cells.size() - 1) : List.of();
  }

  /** Whether a piece is put under another pile, and so does not go there by itself. */
  static boolean carries(Step step) {
    return step.kind() == Step.Kind.TUCK;
  }

  private static @Nullable Movement top(Step step) {
    List<Movement> movements = step.movements();
    return movements.isEmpty() ? null : movements.get(0);
  }
}
