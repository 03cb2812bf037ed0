package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Step;

/** Where a move's steps take one piece of the pile on which the move starts. */
final class PieceRoute {
  /** The piece arrives on a cell. It is announced if a note pointed it out before it set off. */
  private record Landing(Cell cell, Reason reason, boolean announced) {}

  private final Move move;
  private final List<Step> steps;
  private final List<Landing> landings = new ArrayList<>();

  /** The cells that steps deal with while the piece is elsewhere. */
  private final List<Cell> otherCells = new ArrayList<>();

  private @Nullable Cell at;
  private int depth;
  private boolean announced;

  /** Follows the piece that starts with {@code depth} others above it. */
  PieceRoute(Move move, List<Step> steps, int depth) {
    this.move = move;
    this.steps = steps;
    this.at = move.from();
    this.depth = depth;
    for (Step step : steps) {
      if (step.kind() != Step.Kind.STOP && !step.cells().isEmpty()) {
        follow(step);
      }
    }
  }

  /** Returns where a step puts a whole pile, or null if it moves none. */
  static @Nullable Cell landingOf(Step step) {
    boolean travels = step.kind() == Step.Kind.MOVE || step.kind() == Step.Kind.JUMP;
    return travels ? step.cells().get(step.cells().size() - 1) : null;
  }

  private void follow(Step step) {
    Cell source = step.cells().get(0);
    Cell landing = landingOf(step);
    if (source == at && landing != null) {
      otherCells.addAll(step.cells().subList(1, step.cells().size() - 1));
      land(landing, step);
    } else if (source == at && depth == 0 && step.kind() == Step.Kind.TUCK) {
      Cell under = step.cells().get(1);
      depth = step.after().pile(under).height() - 1;
      land(under, step);
    } else {
      for (Cell cell : step.cells()) {
        if (cell != at) {
          otherCells.add(cell);
        }
      }
      stay(step, source);
    }
  }

  private void land(Cell cell, Step step) {
    if (cell != at) {
      landings.add(new Landing(cell, step.reason(), announced));
      at = cell;
      announced = false;
    }
  }

  private void stay(Step step, Cell source) {
    if (source != at) {
      depth += at != null && landingOf(step) == at ? step.before().pile(source).height() : 0;
    } else if (step.kind() == Step.Kind.NOTE) {
      announced = true;
    } else if (step.kind() != Step.Kind.CHANGE && --depth < 0) {
      at = null;
    }
  }

  /** Whether it lands on the move's cells in order, and stays there unless a rule sends it on. */
  boolean matchesMove() {
    BitSet counts = landingsNeeded();
    for (int count = counts.nextSetBit(0); count >= 0; count = counts.nextSetBit(count + 1)) {
      if (count == landings.size() || (count == 0 ? isCastling() : isSentOn(count))) {
        return true;
      }
    }
    return false;
  }

  /** Whether it gets to the end of the move, whatever it does then. */
  boolean arrives() {
    return landingsNeeded().nextSetBit(1) > 0;
  }

  boolean travels() {
    return !landings.isEmpty();
  }

  /** Returns each number of landings after which the move's cells can all be accounted for. */
  private BitSet landingsNeeded() {
    BitSet counts = new BitSet();
    counts.set(0);
    for (int hop = 1; hop <= move.hops() && !counts.isEmpty(); hop++) {
      int first = counts.nextSetBit(0);
      if (!isChoice(hop)) {
        counts.clear();
      }
      for (int i = first; i < landings.size(); i++) {
        if (landings.get(i).cell == move.cell(hop)) {
          counts.set(i + 1);
        }
      }
    }
    return counts;
  }

  /**
   * A move is only a list of cells, so games also use one to choose something, such as a piece to
   * remove. A step then deals with that cell. Another pile making the first hop is no such step.
   */
  private boolean isChoice(int hop) {
    Cell cell = move.cell(hop);
    return cell == move.cell(hop - 1)
        || (otherCells.contains(cell)
            && (hop > 1 || steps.stream().noneMatch(step -> landingOf(step) == cell)));
  }

  /** A move onto the seat's own piece names a partner, and says nothing of where either ends. */
  private boolean isCastling() {
    Position before = steps.get(0).before();
    return before.pile(move.to()).isOwnedBy(before.toMove());
  }

  @SuppressWarnings("ReferenceEquality") // Equal reasons can have different sentences.
  private boolean isSentOn(int count) {
    Landing onward = landings.get(count);
    return onward.announced || onward.reason != landings.get(count - 1).reason;
  }

  /** Returns the cells on which the piece stands in turn, written like a move. */
  @Override
  public String toString() {
    return move.from() + landings.stream().map(one -> "-" + one.cell).collect(Collectors.joining());
  }
}
