package org.whyboard.host.ui.computer;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Level;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.rules.Game;
import org.whyboard.rules.Seat;

/** Who plays each seat. The session knows which are the computer's, and the settings how well. */
public final class Seating {
  private final Session session;
  private final Preferences preferences;

  /** The computer's seats in the record that was open last, for the next game of the same kind. */
  private List<String> seatIds = List.of();

  private @Nullable Game game;

  Seating(Session session, Preferences preferences) {
    this.session = session;
    this.preferences = preferences;
  }

  /** Returns the computer's level in a seat, or nothing if a person plays it. */
  Optional<Level> levelOf(Snapshot now, Seat seat) {
    return now.computerSeats().contains(seat)
        ? Optional.of(preferences.get(key(seat)))
        : Optional.empty();
  }

  void choose(Snapshot now, Seat seat, Optional<Level> level) {
    Set<Seat> seats = new HashSet<>(now.computerSeats());
    seats.remove(seat);
    if (level.isPresent()) {
      preferences.set(key(seat), level.get());
      seats.add(seat);
    }
    session.computer().choose(seats);
  }

  /** Returns how well the computer plays a seat, if it is given it. */
  public static Level level(Preferences preferences, Seat seat) {
    return preferences.get(key(seat));
  }

  /** Keeps the players when a new game of the same kind follows, but not for a record or lesson. */
  void follow(Snapshot now) {

    Node root = now.record().root();
    boolean rematch =
        now.cause() == Cause.OPENED
            && now.referee().game() == game
            && root.children().isEmpty()
            && root.notes().equals(Notes.NONE);
    Set<Seat> kept =
        now.referee().board().seats().stream()
            .filter(seat -> seatIds.contains(seat.id()))
            .collect(Collectors.toSet());
    game = now.referee().game();
    seatIds = now.computerSeats().stream().map(Seat::id).toList();
    if (rematch && !kept.isEmpty()) {
      session.whenIdle(
          () -> {
            Snapshot latest = session.snapshot();
            if (latest != null && latest.record().equals(now.record())) {
              session.computer().choose(kept);
            }
          });
    }
  }

  private static Key<Level> key(Seat seat) {
    return Key.choice("computer.level." + seat.id(), Level.MEDIUM);
  }
}
