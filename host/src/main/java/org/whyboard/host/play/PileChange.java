package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * What a move did to one pile. A pile that travelled is followed to where it ended.
 *
 * @param from where it stood before the move
 * @param to where it stands now, or last stood
 * @param imprisoned whether the last piece that it lost went under another pile
 */
public record PileChange(Cell from, Cell to, Pile before, Pile after, boolean imprisoned) {
  public PileChange(Cell from, Cell to, Pile before, Pile after) {
    this(from, to, before, after, false);
  }

  /** Returns each pile that the first steps of a move touch, in the order in which they do. */
  public static List<PileChange> of(List<Step> steps) {
    List<PileChange> changes = new ArrayList<>();
    for (Step step : steps) {
      if (!step.movements().isEmpty()) {
        step.cells().forEach(cell -> touch(changes, cell, step.before().pile(cell)));
        changes.replaceAll(change -> change.through(step));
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
    // A pile goes where its top piece goes, unless that ends up under another.
    Movement top = step.movements().get(0);
    Cell landing = top.from() == to && top.toDepth() == 0 ? top.to() : null;
    Cell now = landing == null ? to : landing;
    boolean loses = top.from() == to && landing == null;
    return new PileChange(
        from, now, before, step.after().pile(now), loses ? top.to() != null : imprisoned);
  }

  /** Returns whether there is anything to see: a pile that only travels stays as it was. */
  public boolean differs() {
    return !before.equals(after);
  }

  /** Says in a few words what became of a pile that {@link #differs}. */
  public Text text(Referee referee) {
    int gained = after.height() - before.height();
    if (after.isEmpty()) {
      return PLAY.text(imprisoned ? "pile.imprisoned" : "pile.removed");
    } else if (changesHands()) {
      return PLAY.text("pile.changed", referee.name(before.owner()), referee.name(after.owner()));
    } else if (gained != 0) {
      return PLAY.text(gained > 0 ? "pile.gained" : "pile.lost", Math.abs(gained));
    }
    return PLAY.text("pile.topped", referee.name(after.top()));
  }

  /** Returns how many pieces the pile has gained. */
  public int prisoners() {
    return Math.max(0, after.height() - before.height());
  }

  boolean changesHands() {
    return !after.isEmpty() && !before.isOwnedBy(after.owner());
  }
}
