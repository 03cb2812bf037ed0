package org.whyboard.host.ui.game;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.scene.Timeline;
import org.whyboard.host.ui.kit.Motion;

/** Plays a {@link Timeline} as frames. Its timer runs only while something moves. */
final class StepAnimation {
  private static final int FRAME_MILLIS = 15;

  /** A class does not know which piece is going to move, and watches from further away. */
  private static final double SLOWER_FOR_A_CLASS = 1.5;

  /** A computer that stalls makes the animation wait, so that no step goes unseen. */
  private static final double LONGEST_FRAME_MILLIS = 120;

  private final Timer timer = new Timer(FRAME_MILLIS, event -> tick());
  private final Consumer<Scene> onFrame;
  private final Runnable onEnd;
  private Timeline timeline = new Timeline(List.of(), 0, 0);
  private double speed;
  private double played;
  private long lastFrame;

  StepAnimation(Consumer<Scene> onFrame, Runnable onEnd) {
    this.onFrame = onFrame;
    this.onEnd = onEnd;
  }

  /**
   * Starts to play some steps.
   *
   * @return false, without a call to {@code onEnd}, if there is nothing to watch or motion is off
   */
  boolean start(Timeline steps, boolean forAClass) {
    timeline = steps;
    int millis = Motion.animationMillis(timeline.millis());
    if (millis == 0) {
      timer.stop();
      return false;
    }
    speed = timeline.millis() / (millis * (forAClass ? SLOWER_FOR_A_CLASS : 1));
    played = 0;
    lastFrame = System.nanoTime();
    onFrame.accept(timeline.at(0));
    timer.start();
    return true;
  }

  void stop() {
    timer.stop();
  }

  boolean isRunning() {
    return timer.isRunning();
  }

  private void tick() {
    long now = System.nanoTime();
    played += speed * Math.min(LONGEST_FRAME_MILLIS, (now - lastFrame) / 1e6);
    lastFrame = now;
    if (played < timeline.millis()) {
      onFrame.accept(timeline.at(played));
    } else {
      timer.stop();
      onEnd.run();
    }
  }
}
