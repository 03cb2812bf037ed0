package org.whyboard.host.scene;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Step;

/** What the board shows at each moment while steps are played, which may be of several moves. */
public final class Timeline {
  /** Long enough for the eye to leave one move and find the next. */
  private static final int BETWEEN_MOVES = 550;

  /** One step's time: it moves first, and then its picture stands. */
  private record Beat(int step, int moving, int standing) {}

  private final List<Step> steps;
  private final List<Beat> beats = new ArrayList<>();

  /** Lays out the steps from one index up to another, as far as the last that changes the board. */
  public Timeline(List<Step> steps, int from, int to) {
    this.steps = steps;
    int end = to;
    while (end > from && steps.get(end - 1).movements().isEmpty()) {
      end--;
    }
    for (int index = from; index < end; index++) {
      boolean rests = index + 1 < end && StepOverlays.startsMove(steps, index + 1);
      beats.add(new Beat(index, millis(steps.get(index)), rests ? BETWEEN_MOVES : 0));
    }
  }

  /** Returns how long it lasts at the usual speed, which is 0 if there is nothing to watch. */
  public int millis() {
    return beats.stream().mapToInt(beat -> beat.moving + beat.standing).sum();
  }

  /** Returns the frame at a time from 0 up to {@link #millis}. */
  public Scene at(double millis) {
    double left = millis;
    for (Beat beat : beats) {
      if (left < beat.moving + beat.standing) {
        return Scene.during(steps, beat.step, left < beat.moving ? left / beat.moving : 1);
      }
      left -= beat.moving + beat.standing;
    }
    return Scene.of(steps, beats.get(beats.size() - 1).step);
  }

  /** Returns a share from 0 to 1 that starts and ends gently. */
  static double eased(double share) {
    double within = Math.max(0, Math.min(1, share));
    return within * within * (3 - 2 * within);
  }

  private static int millis(Step step) {
    List<Cell> cells = step.cells();
    if (cells.isEmpty()) {
      return 0;
    }
    // One move can turn a dozen pieces over.
    if (Scene.turnsOver(step)) {
      return 140;
    }
    int distance = cells.get(0).distanceTo(cells.get(cells.size() - 1));
    return (StepOverlays.carries(step) ? 750 : 260) + 45 * Math.min(distance, 9);
  }
}
