package org.whyboard.jumping;

import static org.whyboard.jumping.JumpingRules.KEEP_JUMPING;
import static org.whyboard.jumping.JumpingRules.TAKE_MOST;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Reason;

/**
 * Says why a capture may not stop where it has come to. That waits until all are found: nobody
 * should be told to keep jumping along a route that is too short anyway.
 */
final class EarlyStops {
  private static final Reason WRONG_LANDING = KEEP_JUMPING.worded("elsewhere");
  private static final Reason WRONG_ROUTE = TAKE_MOST.worded("unfinished");

  /**
   * A landing.
   *
   * @param whole the capture that is to be made instead, or this one if it is finished
   * @param elsewhere whether that one lands on another cell behind the last victim
   */
  private record Stop(Move soFar, Move whole, boolean elsewhere) {}

  private final List<Stop> stops = new ArrayList<>();

  void ends(Move capture) {
    stops.add(new Stop(capture, capture, false));
  }

  void goesOn(Move soFar, Move whole) {
    stops.add(new Stop(soFar, whole, false));
  }

  void goesOnElsewhere(Move soFar, Move whole) {
    stops.add(new Stop(soFar, whole, true));
  }

  /** Denies each stop, given a capture that all have to equal in length if there is one. */
  void deny(Moves moves, @Nullable Move longest) {
    for (Stop stop : stops) {
      int taken = stop.soFar.hops();
      if (longest != null && stop.whole.hops() < longest.hops()) {
        moves.denyEnding(stop.soFar, tooShort(stop, longest), longest.from());
      } else if (stop.whole.hops() > taken) {
        Reason why = stop.elsewhere ? WRONG_LANDING : KEEP_JUMPING;
        moves.denyEnding(stop.soFar, why, stop.whole.captured(taken + 1));
      }
    }
  }

  private static Reason tooShort(Stop stop, Move longest) {
    int count = (stop.elsewhere ? stop.soFar : stop.whole).hops();
    return (count > stop.soFar.hops() ? WRONG_ROUTE : TAKE_MOST)
        .with("count", count)
        .with("most", longest.hops())
        .with(
            "victims",
            IntStream.rangeClosed(1, longest.hops()).mapToObj(longest::captured).toList());
  }
}
