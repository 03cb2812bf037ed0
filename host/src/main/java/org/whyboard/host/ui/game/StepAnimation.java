package org.whyboard.host.ui.game;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Step;

/** Plays steps one after another as frames. Its timer runs only while something moves. */
public final class StepAnimation {
  private static final int FRAME_MILLIS = 15;

  private final Timer timer = new Timer(FRAME_MILLIS, event -> tick());
  private final Consumer<Scene> onFrame;
  private final Runnable onEnd;
  private List<Step> steps = List.of();
  private int index;
  private int end;
  private long began;

  public StepAnimation(Consumer<Scene> onFrame, Runnable onEnd) {
    this.onFrame = onFrame;
    this.onEnd = onEnd;
  }

  /**
   * Starts on a move's steps from one index up to another.
   *
   * @return false, without a call to {@code onEnd}, if there is nothing to watch or motion is off
   */
  public boolean start(List<Step> all, int from, int to) {
    steps = all;
    index = from;
    end = to;
    while (end > index && steps.get(end - 1).before().equals(steps.get(end - 1).after())) {
      end--;
    }
    if (index >= end || Motion.isReduced()) {
      timer.stop();
      return false;
    }
    began = System.nanoTime();
    onFrame.accept(Scene.during(steps, index, 0));
    timer.start();
    return true;
  }

  public void stop() {
    timer.stop();
  }

  public boolean isRunning() {
    return timer.isRunning();
  }

  private void tick() {
    double progress = (System.nanoTime() - began) / 1e6 / Math.max(1, millis(steps.get(index)));
    if (progress < 1) {
      onFrame.accept(Scene.during(steps, index, progress * progress * (3 - 2 * progress)));
    } else if (++index < end) {
      began = System.nanoTime();
    } else {
      timer.stop();
      onEnd.run();
    }
  }

  private static int millis(Step step) {
    // One move can turn a dozen pieces over.
    if (Scene.turnsOver(step)) {
      return Motion.animationMillis(140);
    }
    List<Cell> cells = step.cells();
    int distance = cells.isEmpty() ? 0 : cells.get(0).distanceTo(cells.get(cells.size() - 1));
    return Motion.animationMillis(260 + 45 * Math.min(distance, 9));
  }
}
