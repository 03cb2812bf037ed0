package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.whyboard.rules.Cell;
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
    for (State earlier = at.previous(); earlier != null; at = earlier, earlier = at.previous()) {
      if (abandoned.getAsBoolean()) {
        return List.of();
      }
      List<Step> steps = at.steps();
      history.rewind(at.ply(), at == state ? steps.subList(0, stepsDone) : steps);
    }
    history.begin(at.position().pile(history.cell));
    Collections.reverse(history.latestFirst);
    return List.copyOf(history.latestFirst);
  }

  private void rewind(int plyOfSteps, List<Step> steps) {
    ply = plyOfSteps;
    for (index = steps.size() - 1; index >= 0; index--) {
      Step step = steps.get(index);
      switch (step.kind()) {
        case MOVE, JUMP -> unmove(step);
        case TUCK -> untuck(step);
        case REMOVE -> putBackOnTop(step, "history.uncovered");
        case CHANGE -> unchange(step);
        default -> {}
      }
    }
  }

  private void unmove(Step step) {
    Cell from = step.cells().get(0);
    Cell to = step.cells().get(step.cells().size() - 1);
    if (cell != to) {
      return;
    }
    Pile moved = step.before().pile(from);
    if (depth >= moved.height()) {
      depth -= moved.height();
      if (depth == 0) {
        tell("history.covered", to, referee.name(moved.owner()));
      }
      return;
    }
    if (depth > 0) {
      tell("history.carried", from, to, referee.name(moved.owner()));
    } else if (step.kind() == Step.Kind.JUMP) {
      tell("history.jumped", from, to, step.cells().get(1));
    } else {
      tell("history.moved", from, to);
    }
    cell = from;
  }

  private void untuck(Step step) {
    Cell from = step.cells().get(0);
    Cell to = step.cells().get(1);
    Pile holder = step.after().pile(to);
    if (cell == to && depth == holder.height() - 1) {
      tell("history.taken", from, to, referee.name(holder.owner()));
      cell = from;
      depth = 0;
    } else {
      putBackOnTop(step, "history.freed");
    }
  }

  private void putBackOnTop(Step step, String key) {
    if (cell == step.cells().get(0) && depth++ == 0) {
      tell(key, cell, referee.name(step.before().pile(cell).top()));
    }
  }

  private void unchange(Step step) {
    if (cell == step.cells().get(0) && depth == 0) {
      tell("history.changed", cell, referee.name(step.after().pile(cell).top()));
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
