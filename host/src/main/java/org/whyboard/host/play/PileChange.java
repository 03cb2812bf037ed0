package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Step;

/**
 * What a move did to one pile. A pile that travelled is followed to where it ended.
 *
 * @param from where it stood before the move
 * @param to where it stands now, or last stood
 */
public record PileChange(Cell from, Cell to, Pile before, Pile after) {
  /** Returns each pile that the first steps of a move touch, in the order in which they do. */
  public static List<PileChange> of(List<Step> steps) {
    List<PileChange> changes = new ArrayList<>();
    for (Step step : steps) {
      switch (step.kind()) {
        case MOVE, JUMP, TUCK, REMOVE, CHANGE -> {
          step.cells().forEach(cell -> touch(changes, cell, step.before().pile(cell)));
          changes.replaceAll(change -> change.through(step));
        }
        default -> {}
      }
    }
    return changes;
  }

  private static void touch(List<PileChange> changes, Cell cell, Pile pile) {
    boolean known = changes.stream().anyMatch(each -> each.to == cell && !each.after.isEmpty());
    if (!pile.isEmpty() && !known) {
      changes.add(new PileChange(cell, cell, pile, pile));
    }
  }

  private PileChange through(Step step) {
    if (after.isEmpty()) {
      return this; // It is used up, whatever lands on its cell later.
    }
    List<Cell> cells = step.cells();
    boolean travels = step.kind() == Step.Kind.MOVE || step.kind() == Step.Kind.JUMP;
    Cell now = travels && to == cells.get(0) ? cells.get(cells.size() - 1) : to;
    return new PileChange(from, now, before, step.after().pile(now));
  }

  public boolean changesHands() {
    return !after.isEmpty() && !before.isOwnedBy(after.owner());
  }
}
