package org.whyboard.rules;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One operation of a {@link Turn}, with its reason. A move's steps are the record of everything
 * that it did, so applying them in order to the pieces before gives the pieces after.
 */
public final class Step {
  /** What a step does, and so what its {@link Step#cells} are. */
  public enum Kind {
    /** A pile goes from the first cell to the second. */
    MOVE("from", "to"),
    /** A pile goes from the first cell, over the second, to the third. */
    JUMP("from", "over", "to"),
    /** A pile can go no further than the first cell; a second cell is what is in the way. */
    STOP("cell", "blocker"),
    /** The top piece of the first cell goes to the bottom of the pile on the second. */
    TUCK("from", "to"),
    /** The top piece of the cell leaves the board. */
    REMOVE("cell"),
    /** The top piece of the cell becomes another piece. */
    CHANGE("cell"),
    /** Nothing changes; something is pointed out on the cell. */
    NOTE("cell"),
    /** A seat's turn is passed over. */
    PASS,
    /** The game ends. */
    END;

    private final List<String> roles;

    Kind(String... roles) {
      this.roles = List.of(roles);
    }
  }

  /** An operation as the rules asked for it. */
  record Action(
      Kind kind,
      Reason reason,
      Seat seat,
      List<Cell> cells,
      @Nullable Direction direction,
      Map<String, Object> extras) {}

  private final Action action;
  private final Position before;
  private final Position after;
  private final Texts texts;

  Step(Action action, Position before, Position after, Texts texts) {
    this.action = action;
    this.before = before;
    this.after = after;
    this.texts = texts;
  }

  /** Returns what the step does. */
  public Kind kind() {
    return action.kind;
  }

  /** Returns the rule behind it. */
  public Reason reason() {
    return action.reason;
  }

  /** Returns the seat that it is about: the mover, unless a note or a pass names another. */
  public Seat seat() {
    return action.seat;
  }

  /** Returns the cells that it touches, as its {@link Kind} describes. */
  public List<Cell> cells() {
    return action.cells;
  }

  /** Returns the way in which a {@link Kind#STOP} is blocked, or null for other kinds. */
  public @Nullable Direction direction() {
    return action.direction;
  }

  /** Returns the board just before this step. Its seat to move is the mover throughout. */
  public Position before() {
    return before;
  }

  /** Returns the board just after this step. Its seat to move is the mover throughout. */
  public Position after() {
    return after;
  }

  /** Does to a position's pieces what this step did. */
  public Position applyTo(Position position) {
    Arrangement pieces = new Arrangement(position);
    List<Cell> cells = cells();
    switch (kind()) {
      case MOVE, JUMP -> pieces.move(cells.get(0), cells.get(cells.size() - 1));
      case TUCK -> pieces.tuck(cells.get(0), cells.get(1));
      case REMOVE -> pieces.remove(cells.get(0));
      case CHANGE -> pieces.change(cells.get(0), after.pile(cells.get(0)).top());
      default -> {
        return position;
      }
    }
    return pieces.position(position.toMove());
  }

  /** Returns the sentence that explains it. */
  public Text text() {
    Facts facts = new Facts(before, seat());
    List<Cell> cells = cells();
    for (int i = 0; i < cells.size(); i++) {
      facts.cell(kind().roles.get(i), cells.get(i));
    }
    if (!cells.isEmpty()) {
      facts.piece(before.pile(cells.get(0)));
    }
    Direction way = cells.size() > 1 ? cells.get(0).directionTo(cells.get(1)) : direction();
    facts.put("direction", way == null ? "other" : way);
    for (Map.Entry<String, Object> extra : action.extras.entrySet()) {
      facts.put(extra.getKey(), extra.getValue());
    }
    return facts.text(texts, reason().stepKey());
  }

  @Override
  public String toString() {
    return reason() + " " + cells();
  }
}
