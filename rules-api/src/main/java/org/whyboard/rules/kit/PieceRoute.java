package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Position;
import org.whyboard.rules.Step;

/** Where a move's steps take one piece of the pile on which the move starts. */
final class PieceRoute {
  /**
   * The piece arrives on a cell.
   *
   * @param sentence the key of the step's words, since equal reasons can have different ones
   * @param announced whether a note pointed it out before it set off
   */
  private record Landing(Cell cell, String sentence, boolean announced) {}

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

  private void follow(Step step) {
    Cell start = at;
    announced |= step.kind() == Step.Kind.NOTE && step.cells().get(0) == start;
    Movement own =
        step.movements().stream()
            .filter(one -> start != null && one.from() == start && one.fromDepth() == depth)
            .findFirst()
            .orElse(null);
    if (own == null) {
      step.movements().forEach(this::makeRoomFor);
    } else {
      at = own.to();
      depth = own.toDepth();
    }
    if (at != null && at != start) {
      landings.add(new Landing(at, step.text().key(), announced));
      announced = false;
    }
    step.cells().stream().filter(cell -> cell != start && cell != at).forEach(otherCells::add);
  }

  /** Counts another piece that leaves or arrives above this one. */
  private void makeRoomFor(Movement other) {
    depth -= other.from() == at && other.fromDepth() < depth ? 1 : 0;
    depth += other.to() == at && other.toDepth() <= depth ? 1 : 0;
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
            && (hop > 1 || steps.stream().noneMatch(step -> bringsPile(step, cell))));
  }

  private static boolean bringsPile(Step step, Cell cell) {
    return (step.kind() == Step.Kind.MOVE || step.kind() == Step.Kind.JUMP)
        && step.cells().get(step.cells().size() - 1) == cell;
  }

  /** A move onto the seat's own piece names a partner, and says nothing of where either ends. */
  private boolean isCastling() {
    if (move.isPlacing()) {
      return false;
    }
    Position before = steps.get(0).before();
    return before.pile(move.to()).isOwnedBy(before.toMove());
  }

  private boolean isSentOn(int count) {
    Landing onward = landings.get(count);
    return onward.announced || !onward.sentence.equals(landings.get(count - 1).sentence);
  }

  /** Returns the cells on which the piece stands in turn, written like a move. */
  @Override
  public String toString() {
    return move.from() + landings.stream().map(one -> "-" + one.cell).collect(Collectors.joining());
  }
}
