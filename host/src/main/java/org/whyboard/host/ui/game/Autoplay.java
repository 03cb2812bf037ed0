package org.whyboard.host.ui.game;

import java.util.List;
import javax.swing.Timer;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Explanation;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.rules.Step;

/** Steps through a line by itself, leaving time to read each sentence and comment. */
final class Autoplay {

  private final Session session;
  private final Runnable onChange;
  private final Timer timer = new Timer(0, event -> step());
  private boolean playing;
  private boolean stepping;

  Autoplay(Session session, Runnable onChange) {
    this.session = session;
    this.onChange = onChange;
    timer.setRepeats(false);
    // It is restarted from its own event, and coalescing would swallow a tick that comes soon
    // after.
    timer.setCoalesce(false);
  }

  boolean isPlaying() {
    return playing;
  }

  /** Pauses or plays. At the end of the line it plays again from the start. */
  void toggle() {
    Snapshot now = session.snapshot();
    if (playing || now == null) {
      stop();
      return;
    }
    if (!now.hasNextStep()) {
      session.navigator().toStart();
    }
    session.whenIdle(
        () -> {
          playing = true;
          onChange.run();
          step();
        });
  }

  /** Plays from here, once there has been time to read what the board says now. */
  void watch() {
    playing = true;
    onChange.run();
    int millis = Explanation.millisToRead(List.of(), session.now().node().comment());
    timer.setInitialDelay(Motion.pauseMillis(millis));
    timer.restart();
  }

  void stop() {
    timer.stop();
    stepping = false;
    if (playing) {
      playing = false;
      onChange.run();
    }
  }

  private void step() {
    if (playing) {
      stepping = true;
      session.navigator().nextStep();
    }
  }

  /** Goes on after its own step, and gives way to anything that a person does on the board. */
  void update(Snapshot now) {
    if (!playing || !now.cause().replacesBoard()) {
      return;
    }
    if (!stepping || now.cause() != Cause.NAVIGATED || !now.hasNextStep()) {
      stop();
      return;
    }
    stepping = false;
    Step step = now.currentStep();
    String comment = now.stepsDone() == now.steps().size() ? now.node().comment() : "";
    int millis = Explanation.millisToRead(step == null ? List.of() : List.of(step), comment);
    timer.setInitialDelay(Motion.pauseMillis(millis));
    timer.restart();
  }
}
