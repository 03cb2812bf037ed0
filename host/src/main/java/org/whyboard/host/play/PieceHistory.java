package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whyboard.host.lesson.PieceLocation;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** One piece's story, found by following it backwards through the steps of the game. */
public final class PieceHistory {
  /** Something that happened to the piece in a step of a ply. */
  public record Event(int ply, int step, Text text) {}

  private final Referee referee;
  private final List<Event> latestFirst = new ArrayList<>();
  private PieceLocation place;
  private int ply;
  private int index;

  private PieceHistory(Referee referee, PieceLocation place) {
    this.referee = referee;
    this.place = place;
  }

  /**
   * Tells the story of a piece, oldest event first: none if nothing has happened to it. It runs the
   * plugin's code.
   *
   * @param state the moment to look back from
   * @param stepsDone how many steps of its last move have happened
   * @param cell where the piece then is
   * @param depth how many pieces are then above it
   * @param abandoned whether nobody wants the story any more; it is then empty
   */
  public static List<Event> of(
      State state, int stepsDone, Cell cell, int depth, BooleanSupplier abandoned) {
    PieceHistory history = new PieceHistory(state.referee(), new PieceLocation(cell, depth));
    State at = state;
    for (State earlier = at.previous();
        earlier != null && history.place.cell() != null;
        at = earlier, earlier = at.previous()) {
      if (abandoned.getAsBoolean()) {
        return List.of();
      }
      List<Step> steps = at.steps();
      history.rewind(at.ply(), at == state ? steps.subList(0, stepsDone) : steps);
    }
    Collections.reverse(history.latestFirst);
    return List.copyOf(history.latestFirst);
  }

  private void rewind(int plyOfSteps, List<Step> steps) {
    ply = plyOfSteps;
    for (index = steps.size() - 1; index >= 0; index--) {
      Step step = steps.get(index);
      Cell cell = place.cell();
      Movement own = place.arrivalIn(step);
      PieceLocation earlier = place.before(step);
      if (cell != null && own != null) {
        tellOwn(own, step, cell);
      } else if (cell != null && earlier.depth() == 0 && place.depth() > 0) {
        tell("history.covered", cell, referee.name(step.after().pile(cell).owner()));
      } else if (cell != null && earlier.depth() > 0 && place.depth() == 0) {
        Movement top = step.movements().get(0);
        tell(
            top.to() == null ? "history.uncovered" : "history.freed",
            cell,
            referee.name(top.piece()));
      }
      place = earlier;
    }
  }

  private void tellOwn(Movement own, Step step, Cell cell) {
    Cell from = own.from();
    Text owner = referee.name(step.after().pile(cell).owner());
    if (from == null) {
      tell("history.placed", cell);
    } else if (own.becomes() != own.piece()) {
      tell("history.changed", cell, referee.name(own.becomes()));
    } else if (own.fromDepth() > 0) {
      tell("history.carried", from, cell, owner);
    } else if (own.toDepth() > 0) {
      tell("history.taken", from, cell, owner);
    } else if (step.cells().size() > 2) {
      tell("history.jumped", from, cell, step.cells().get(1));
    } else if (from != cell) {
      tell("history.moved", from, cell);
    }
  }

  private void tell(String key, Object... arguments) {
    latestFirst.add(new Event(ply, index, PLAY.text(key, arguments)));
  }
}
