package org.whyboard.host.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.whyboard.host.scene.Overlay.Barrier;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Marked;
import org.whyboard.host.scene.Overlay.Trail;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Step;

/** Decides what is drawn for each kind of step. */
final class StepOverlays {
  private StepOverlays() {}

  /** Returns one step's overlays, after the paths of the steps before it. */
  static List<Overlay> upTo(List<Step> steps, int index) {
    List<Overlay> overlays = new ArrayList<>();
    Step current = steps.get(index);
    // A prisoner travels along the jump that took it, and two arrows there would hide each other.
    if (current.kind() != Step.Kind.TUCK) {
      for (Step step : steps.subList(0, index)) {
        if (step.kind() == Step.Kind.MOVE || step.kind() == Step.Kind.JUMP) {
          overlays.add(trail(step));
        }
      }
    }
    overlays.addAll(of(current));
    return overlays;
  }

  /** Returns what sums up a whole move: its path, what stopped it and what it destroyed. */
  static List<Overlay> summary(List<Step> steps) {
    List<Overlay> overlays = new ArrayList<>();
    for (Step step : steps) {
      switch (step.kind()) {
        case MOVE, JUMP -> overlays.add(trail(step));
        case STOP, REMOVE -> overlays.addAll(of(step));
        default -> {}
      }
    }
    return overlays;
  }

  private static List<Overlay> of(Step step) {
    List<Cell> cells = step.cells();
    return switch (step.kind()) {
      case MOVE -> List.of(trail(step));
      case JUMP -> List.of(trail(step), new Marked(Mark.FOCUS, cells.get(1)));
      case TUCK -> List.of(new Trail(Way.CARRY, cells), new Marked(Mark.FOCUS, cells.get(1)));
      case STOP -> stop(step);
      case REMOVE ->
          List.of(new Overlay.Removed(step.before().pile(cells.get(0)).top(), cells.get(0)));
      case CHANGE, NOTE -> List.of(new Marked(Mark.FOCUS, cells.get(0)));
      case PASS, END -> List.of();
    };
  }

  private static List<Overlay> stop(Step step) {
    List<Cell> cells = step.cells();
    Overlay barrier = new Barrier(cells.get(0), Objects.requireNonNull(step.direction()));
    return cells.size() == 1
        ? List.of(barrier)
        : List.of(new Marked(Mark.BLOCKER, cells.get(1)), barrier);
  }

  private static Trail trail(Step step) {
    List<Cell> cells = step.cells();
    Way way = step.kind() == Step.Kind.JUMP ? Way.JUMP : Way.MOVE;
    return new Trail(way, List.of(cells.get(0), cells.get(cells.size() - 1)));
  }
}
