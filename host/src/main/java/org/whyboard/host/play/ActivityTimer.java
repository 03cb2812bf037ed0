package org.whyboard.host.play;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.present.Extra;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.GameRecord;

/**
 * The countdown of a lesson's activity. It starts when the activity's slide comes up, and runs on
 * while the class looks at something else for a while.
 */
public final class ActivityTimer {
  private static final long SECOND = 1000;
  private static final long MINUTE = 60 * SECOND;

  /** A class that has been away from the slide for this long gets the whole time again. */
  private static final long LONGEST_ABSENCE = 5 * MINUTE;

  /** Where the class is. */
  private enum Whereabouts {
    /** On the activity's slide, or on a detour from it. */
    AT_IT,
    LOOKING_BACK,
    /** Further on in the lesson, or out of it. */
    GONE_ON
  }

  private final LongSupplier clock;
  private @Nullable GameRecord activity;
  private Whereabouts whereabouts = Whereabouts.GONE_ON;
  private long leftAt;
  private long planned;
  private long whole;

  /** What was left of the time when it was last started, stopped or changed. */
  private long rest;

  private long changedAt;
  private boolean paused;

  /** Creates a timer that reads a clock in milliseconds. */
  public ActivityTimer(LongSupplier clock) {
    this.clock = clock;
  }

  public void follow(Snapshot now) {
    Presentation slides = now.presentation();
    if (slides != null && slides.slide().extra() instanceof Extra.Timer timer) {
      long wanted = timer.minutes() * MINUTE;
      if (!now.record().equals(activity) || wanted != planned || isForgotten()) {
        activity = now.record();
        planned = wanted;
        restart();
      }
      whereabouts = Whereabouts.AT_IT;
    } else if (activity != null) {
      boolean earlier =
          slides != null && now.chapter() < now.document().records().indexOf(activity);
      if (whereabouts == Whereabouts.AT_IT && slides != null && slides.canReturn()) {
        return;
      } else if (whereabouts == Whereabouts.AT_IT) {
        leftAt = clock.getAsLong();
        whereabouts = Whereabouts.LOOKING_BACK;
      }
      whereabouts = earlier ? whereabouts : Whereabouts.GONE_ON;
    }
  }

  private boolean isForgotten() {
    return whereabouts != Whereabouts.AT_IT && clock.getAsLong() - leftAt > LONGEST_ABSENCE;
  }

  /** Returns whether pupils are taken to be at work, so that they should see the time. */
  public boolean isOn() {
    return whereabouts != Whereabouts.GONE_ON && !isForgotten();
  }

  private long left() {
    return Math.max(0, paused ? rest : rest - (clock.getAsLong() - changedAt));
  }

  /** Returns the seconds that are left, rounded up, so that 0 means that the time is up. */
  public long seconds() {
    return (left() + SECOND - 1) / SECOND;
  }

  /** Returns how much of the time is left, from 0 to 1. */
  public double share() {
    return whole == 0 ? 0 : left() / (double) whole;
  }

  public boolean isUp() {
    return left() == 0;
  }

  public boolean isPaused() {
    return paused;
  }

  /** Stops the time, or lets it run on. */
  public void togglePause() {
    set(left());
    paused = !paused && rest > 0;
  }

  public void restart() {
    whole = planned;
    paused = false;
    set(planned);
  }

  /** Gives the class more minutes, also when the time is up, or with a negative number fewer. */
  public void add(int minutes) {
    set(Math.max(0, left() + minutes * MINUTE));
    whole = Math.max(whole, rest);
    paused &= rest > 0;
  }

  private void set(long millis) {
    rest = millis;
    changedAt = clock.getAsLong();
  }
}
