package org.whyboard.host.play;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.whyboard.host.record.Edit;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Turns cells that people choose, and moves that the computer submits, into play. */
final class Input {
  private final Stage stage;

  Input(Stage stage) {
    this.stage = stage;
  }

  void choose(Place place, Cell cell) {
    Selection held = stage.hand.selection();

    Position position = place.state().position();
    boolean unmoved = held != null && held.path().size() == 1;
    if (held == null) {
      pickUp(place, cell);
    } else if (held.cell() == cell && unmoved) {
      stage.answer(Hand.EMPTY);
    } else if (held.cell() == cell) {
      attempt(place, held.path());
    } else if (unmoved
        && !held.targets().contains(cell)
        && position.pile(cell).isOwnedBy(position.toMove())) {
      pickUp(place, cell);
    } else {
      drop(place, cell);
    }
  }

  void lift(Place place, Cell cell) {
    Selection held = stage.hand.selection();
    if (held == null || held.cell() != cell) {
      pickUp(place, cell);
    }
  }

  void drop(Place place, Cell cell) {
    Selection held = stage.hand.selection();
    if (held == null || held.cell() == cell) {
      return;
    }
    List<Cell> path = held.then(cell);
    if (Selection.continuations(place.state(), path).isEmpty()) {
      attempt(place, path);
    } else {
      judge(place, path, () -> new Verdict(null, Selection.of(place.state(), path), null));
    }
  }

  private void pickUp(Place place, Cell cell) {
    if (place.isMidMove()) {
      stage.answer(Hand.remarking(cell, Messages.text("remark.mid-move")));
    } else if (isPersonsTurn(place, cell)) {
      judge(place, List.of(cell), () -> Verdict.onPickingUp(place.state(), cell));
    }
  }

  void attempt(Place place, List<Cell> path) {

    if (isPersonsTurn(place, path.get(0))) {
      judge(place, path, () -> Verdict.onMove(place.state(), path));
    }
  }

  private boolean isPersonsTurn(Place place, Cell cell) {
    if (stage.awaitsOthers()) {
      Text seat = place.state().referee().name(place.state().position().toMove());
      stage.answer(Hand.remarking(cell, Messages.text("remark.elsewhere", seat)));
      return false;
    }
    return true;
  }

  private void judge(Place place, List<Cell> path, Callable<Verdict> question) {
    stage.ask(
        question,
        verdict -> {
          Selection held = verdict.selection();
          if (verdict.move() != null) {
            play(place, verdict.move(), /* byOthers= */ false);
          } else if (held == null) {
            answer(place, Hand.refused(path, verdict.refusal()), List.of());

          } else {
            boolean stuck = held.targets().isEmpty() && verdict.refusal() == null;
            Text remark = stuck ? stuck(place.state(), path.get(0)) : null;
            answer(place, Hand.holding(held, verdict.refusal(), remark), unseen(held.done()));
          }
        });
  }

  private static Text stuck(State state, Cell cell) {
    Text piece = state.referee().name(state.position().pile(cell).top());
    return Messages.text("remark.stuck", piece, cell);
  }

  private void answer(Place place, Hand hand, List<Step> fresh) {
    stage.show(place.atStep(Snapshot.WHOLE_MOVE), hand, Cause.HANDLED, fresh);
  }

  /** Leaves out the steps of the hops that the board has shown already. */
  private List<Step> unseen(List<Step> steps) {
    Selection held = stage.hand.selection();
    int seen = held == null ? 0 : held.done().size();
    return steps.subList(Math.min(seen, steps.size()), steps.size());
  }

  void play(Place place, Move move, boolean byOthers) {
    stage.ask(
        () -> Place.of(place.spot(), place.state().play(move)),
        after -> {
          try {
            Spot spot = enter(place.spot(), after.state(), byOthers);
            Place reached = new Place(spot, after.state(), after.steps(), Snapshot.WHOLE_MOVE);
            stage.show(reached, Cause.PLAYED, unseen(after.steps()));
          } catch (InputException pastTheLimits) {
            stage.others.pause();
            stage.answer(Hand.remarking(null, pastTheLimits.text()));
          }
        });
  }

  private Spot enter(Spot from, State after, boolean byOthers) {
    Move move = Objects.requireNonNull(after.lastMove());
    Node parent = from.node();
    if (from.preview() != null) {
      return new Spot(parent, from.preview().then(move));
    }
    Edit edit = parent.record().edit(() -> parent.add(after));
    Node child = Objects.requireNonNull(parent.child(move));
    if (!edit.isEmpty()) {
      Text name = Messages.text("edit.move", move);
      stage.history.add(
          new UndoHistory.Entry(name, edit::undo, edit::redo, parent, child, byOthers));
    }
    stage.others.resumeAt(child);
    return new Spot(child);
  }
}
