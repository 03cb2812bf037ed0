package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** One piece's story, found by following it backwards through the steps of the game. */
public final class PieceHistory {
  /** Something that happened to the piece in a step of a ply. Ply 0 is the start. */
  public record Event(int ply, int step, Text text) {}

  private final Referee referee;
  private final List<Event> latestFirst = new ArrayList<>();
  private Cell cell;
  private int depth;
  private int ply;
  private int index;

  /** Whether the story has come back to the piece being placed, where it begins. */
  private boolean placed;

  private PieceHistory(Referee referee, Cell cell, int depth) {
    this.referee = referee;
    this.cell = cell;
    this.depth = depth;
  }

  /**
   * Tells the story of a piece, oldest event first. It runs the plugin's code.
   *
   * @param state the moment to look back from
   * @param stepsDone how many steps of its last move have happened
   * @param cell where the piece then is
   * @param depth how many pieces are then above it
   * @param abandoned whether nobody wants the story any more; it is then empty
   */
  public static List<Event> of(
      State state, int stepsDone, Cell cell, int depth, BooleanSupplier abandoned) {
    PieceHistory history = new PieceHistory(state.referee(), cell, depth);
    State at = state;
    for (State earlier = at.previous();
        earlier != null && !history.placed;
        at = earlier, earlier = at.previous()) {
      if (abandoned.getAsBoolean()) {
        return List.of();
      }
      List<Step> steps = at.steps();
      history.rewind(at.ply(), at == state ? steps.subList(0, stepsDone) : steps);
    }
    if (!history.placed) {
      history.begin(at.position().pile(history.cell));
    }
    Collections.reverse(history.latestFirst);
    return List.copyOf(history.latestFirst);
  }

  private void rewind(int plyOfSteps, List<Step> steps) {
    ply = plyOfSteps;
    for (index = steps.size() - 1; index >= 0 && !placed; index--) {
      Step step = steps.get(index);
      step.movements().stream()
          .filter(movement -> movement.to() == cell && movement.toDepth() == depth)
          .findFirst()
          .ifPresentOrElse(own -> undo(own, step), () -> standBy(step));
    }
  }

  private void undo(Movement own, Step step) {
    Cell from = own.from();
    if (from == null) {
      tell("history.placed", cell);
      placed = true;
      return;
    }
    Text owner = referee.name(step.after().pile(cell).owner());
    if (own.becomes() != own.piece()) {
      tell("history.changed", cell, referee.name(own.becomes()));
    } else if (own.fromDepth() > 0) {
      tell("history.carried", from, cell, owner);
    } else if (depth > 0) {
      tell("history.taken", from, cell, owner);
    } else if (step.cells().size() > 2) {
      tell("history.jumped", from, cell, step.cells().get(1));
    } else if (from != cell) {
      tell("history.moved", from, cell);
    }
    cell = from;
    depth = own.fromDepth();
  }

  /** The piece stayed where it was, while others may have come or gone above it. */
  private void standBy(Step step) {
    int after = depth;
    List<Movement> others = step.movements();
    depth -=
        (int)
            others.stream().filter(other -> other.to() == cell && other.toDepth() < after).count();
    for (Movement other : others) {
      if (other.from() == cell && other.fromDepth() <= depth) {
        depth++;
      }
    }
    if (depth == 0 && after > 0) {
      tell("history.covered", cell, referee.name(step.after().pile(cell).owner()));
    } else if (depth > 0 && after == 0) {
      Movement top = others.get(0);
      tell(
          top.to() == null ? "history.uncovered" : "history.freed",
          cell,
          referee.name(top.piece()));
    }
  }

  private void begin(Pile pile) {
    ply = 0;
    index = 0;
    tell(depth == 0 ? "history.began" : "history.began-under", cell, referee.name(pile.owner()));
  }

  private void tell(String key, Object... arguments) {
    latestFirst.add(new Event(ply, index, PLAY.text(key, arguments)));
  }
}
