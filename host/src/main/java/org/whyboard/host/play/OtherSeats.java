package org.whyboard.host.play;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Board;
import org.whyboard.rules.Seat;

/** The seats that the computer plays, and when it may move for them. */
final class OtherSeats {
  private final Set<Object> holds = new HashSet<>();
  private Set<Seat> seats = Set.of();
  private boolean paused;

  /** Where play has reached. Anywhere else with moves after it, somebody is only looking. */
  private @Nullable Node live;

  private @Nullable Runnable held;

  Set<Seat> seats() {
    return seats;
  }

  void choose(Set<Seat> chosen) {
    seats = Set.copyOf(chosen);
  }

  void moveTo(Board board) {
    seats =
        board.seats().stream()
            .filter(seat -> seats.stream().anyMatch(old -> old.id().equals(seat.id())))
            .collect(Collectors.toUnmodifiableSet());
    live = null;
    held = null;
  }

  void pause() {
    paused = true;
    held = null;
  }

  void resumeAt(@Nullable Node node) {
    paused = false;
    live = node;
  }

  boolean areAwaited(Place place) {
    Node node = place.spot().node();
    return !paused
        && place.spot().preview() == null
        && place.state().outcome() == null
        && seats.contains(place.state().position().toMove())
        && (node.next() == null || node.equals(live));
  }

  /** Keeps the computer's move back until the result has been run. */
  Runnable hold() {
    Object hold = new Object();
    holds.add(hold);
    return () -> {
      Runnable move = held;
      if (holds.remove(hold) && holds.isEmpty() && move != null) {
        held = null;
        move.run();
      }
    };
  }

  void whenFree(Runnable move) {
    if (holds.isEmpty()) {
      move.run();
    } else {
      held = move;
    }
  }
}
