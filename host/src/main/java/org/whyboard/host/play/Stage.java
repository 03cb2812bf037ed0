package org.whyboard.host.play;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.Shape;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** What a session's parts share: everything that is shown, and the means to announce a change. */
final class Stage {
  final Listeners<Snapshot> listeners = new Listeners<>();
  final Listeners<PluginFault> faults = new Listeners<>();
  final UndoHistory history = new UndoHistory();
  final OtherSeats others = new OtherSeats();
  final Errands errands;

  Hand hand = Hand.EMPTY;
  List<Shape> overlay = List.of();
  List<RecordProblem> problems = List.of();
  @Nullable Seat viewpoint;

  private @Nullable Place place;
  private @Nullable Snapshot snapshot;

  Stage(Scheduler scheduler) {
    errands = new Errands(scheduler, this::fail);
  }

  @Nullable Snapshot snapshot() {
    return snapshot;
  }

  Place place() {
    return Objects.requireNonNull(place, "No record is open");
  }

  /** Queues a command. It is dropped if no record is open. */
  void then(Consumer<Place> command) {
    errands.then(
        () -> {
          if (place != null) {
            command.accept(place);
          }
        });
  }

  <T> void ask(Callable<T> question, Consumer<T> answered) {
    errands.ask(place().state().referee().game(), question, answered);
  }

  /** Shows a record's start before running any rules, so that it can be saved whatever they do. */
  void begin(GameRecord record, Cause cause, Node at) {
    errands.abandon();
    problems = List.of();
    others.moveTo(record.referee().board());
    Place start =
        new Place(new Spot(record.root()), record.start(), List.of(), Snapshot.WHOLE_MOVE);
    place = start;
    // Asked first, so that what listeners command on hearing of the record comes after it.
    ask(
        () -> Place.of(new Spot(at)),
        found -> {
          if (!found.equals(start)) {
            show(found, Cause.NAVIGATED, List.of());
          }
        });
    overlay = List.of();
    show(start, cause, List.of());
  }

  void show(Place next, Cause cause, List<Step> fresh) {
    show(next, Hand.EMPTY, cause, fresh);
  }

  void show(Place next, Hand nextHand, Cause cause, List<Step> fresh) {
    if (place == null || !place.spot().equals(next.spot())) {
      overlay = List.of();
    }
    place = next;
    hand = nextHand;
    announce(cause, fresh);
  }

  void answer(Hand answer) {
    show(place(), answer, Cause.HANDLED, List.of());
  }

  void announce(Cause cause) {
    announce(cause, List.of());
  }

  private void announce(Cause cause, List<Step> fresh) {
    if (place != null) {
      Snapshot.Setting setting =
          new Snapshot.Setting(viewpoint, overlay, others.seats(), awaitsOthers());
      snapshot = new Snapshot(cause, place, hand, fresh, setting, history.revision());
      listeners.tell(snapshot);
    }
  }

  boolean awaitsOthers() {
    return place != null && others.areAwaited(place);
  }

  /** An undo or a deletion may have removed the move that is shown before the rules failed. */
  private void retreatIntoRecord() {
    Node node = place().spot().node();
    State state = place().state();
    Node kept = Spot.lastInTree(node);
    if (!kept.equals(node)) {
      while (state.ply() > kept.ply()) {
        state = Objects.requireNonNull(state.previous());
      }
      place = new Place(new Spot(kept), state, List.of(), Snapshot.WHOLE_MOVE);
    }
  }

  private void fail(Throwable failure) {
    others.pause();
    retreatIntoRecord();
    if (failure instanceof PluginFault fault) {
      answer(Hand.remarking(null, fault.text()));
      faults.tell(fault);
    } else if (failure instanceof InputException refused) {
      answer(Hand.remarking(null, refused.text()));
    } else {
      throw new IllegalStateException(failure);
    }
  }
}
