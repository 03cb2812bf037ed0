package org.whyboard.host.computer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** What a line wins and loses for one side. */
final class Exchange {
  /** A gain, and the state after the move that makes it. */
  record Event(State after, Gain gain) {}

  private final Line line;
  private final Viewpoint viewpoint;
  private final List<Event> events = new ArrayList<>();

  Exchange(Line line, Viewpoint viewpoint) {
    this.line = line;
    this.viewpoint = viewpoint;
    for (State state : line.states()) {
      Gain removal = null;
      for (Gain gain : Gain.of(state)) {
        // A prisoner that perishes with its jailer was lost before.
        boolean prisoner =
            removal != null
                && gain.kind() == Gain.Kind.REMOVAL
                && gain.cell() == removal.cell()
                && gain.piece().seat() != removal.piece().seat();
        if (!prisoner && gain.kind() != Gain.Kind.WIN) {
          events.add(new Event(state, gain));
          removal = gain.kind() == Gain.Kind.REMOVAL ? gain : null;
        }
      }
    }
  }

  /** Returns what is good for the side. One foe capturing from another is not its doing. */
  List<Event> won() {
    return those(
        gain ->
            gain.favours(viewpoint)
                && (viewpoint.isFriend(gain.mover()) || gain.kind() == Gain.Kind.REMOVAL));
  }

  List<Event> lost() {
    return those(gain -> !gain.favours(viewpoint));
  }

  /** Returns the pieces taken less the pieces lost, where a special one counts twice. */
  int balance() {
    return worth(won()) - worth(lost());
  }

  /** Returns whether no piece is taken. */
  boolean isQuiet() {
    return pieces(events).isEmpty();
  }

  private static int worth(List<Event> some) {
    return pieces(some).stream().mapToInt(one -> one.gain.piece().isSpecial() ? 2 : 1).sum();
  }

  /** Returns those in which a piece is taken. */
  static List<Event> pieces(List<Event> some) {
    return some.stream().filter(event -> event.gain.harmsPiece()).toList();
  }

  /**
   * Returns whether a seat can bring an event about after the first move, whatever the others do.
   */
  boolean isForced(Event event, Seat seat, Budget budget) {
    State first = line.first();
    Aim aim =
        Aim.state(
            seat,
            state ->
                state.ply() > first.ply() && Gain.of(state).stream().anyMatch(event.gain::matches));
    Horizon horizon = Horizon.plies(event.after.ply() - first.ply());
    return budget.prove(solver -> solver.forces(first, aim, horizon)).orElse(false);
  }

  /** Returns the states after the earlier moves of the piece that makes an event, and its own. */
  List<State> approach(Event event) {
    List<State> approach = new ArrayList<>(List.of(event.after));
    List<State> earlier = new Line(line.first(), event.after).states();
    for (int i = earlier.size() - 2; i >= 0; i--) {
      Move later = Line.moveOf(approach.get(0));
      if (Line.moverOf(earlier.get(i)) == event.gain.mover()
          && !later.isPlacing()
          && Line.moveOf(earlier.get(i)).to() == later.from()) {
        approach.add(0, earlier.get(i));
      }
    }
    return approach;
  }

  private List<Event> those(Predicate<Gain> wanted) {
    return events.stream().filter(event -> wanted.test(event.gain)).toList();
  }
}
