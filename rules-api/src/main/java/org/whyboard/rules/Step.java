package org.whyboard.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One operation of a {@link Turn}, with its reason. A move's steps are the record of everything
 * that it did, so applying them in order to the pieces before gives the pieces after.
 */
public final class Step {
  /**
   * What a step does, and so what its {@link Step#cells} are. There will be no more kinds: {@link
   * Step#movements} describes what any step does to the pieces.
   */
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
    /** The cell gets another top piece: the old one turns into it, or a new one is placed. */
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

  /** Returns the same jump with another value for {@code {forced}}; see {@link Turn#jump}. */
  Step forced(String how) {
    Action jump = new Action(kind(), reason(), seat(), cells(), null, Map.of("forced", how));
    return new Step(jump, before, after, texts);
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

  /** Returns each piece that the step moves, places, removes or turns into another, top first. */
  public List<Movement> movements() {
    if (cells().isEmpty()) {
      return List.of();
    }
    Cell first = cells().get(0);
    Cell last = cells().get(cells().size() - 1);
    Pile was = before.pile(first);
    Pile now = after.pile(last);
    return switch (kind()) {
      case MOVE, JUMP -> {
        List<Movement> all = new ArrayList<>();
        for (int depth = 0; depth < was.height(); depth++) {
          all.add(new Movement(was.piece(depth), first, depth, was.piece(depth), last, depth));
        }
        yield List.copyOf(all);
      }
      case TUCK -> List.of(new Movement(was.top(), first, 0, was.top(), last, now.height() - 1));
      case REMOVE -> List.of(new Movement(was.top(), first, 0, was.top(), null, 0));
      case CHANGE ->
          List.of(
              places()
                  ? new Movement(now.top(), null, 0, now.top(), last, 0)
                  : new Movement(was.top(), first, 0, now.top(), last, 0));
      default -> List.of();
    };
  }

  private boolean places() {
    return after.pile(cells().get(0)).height() > before.pile(cells().get(0)).height();
  }

  /** Returns the cells that its reason names through {@link Reason#with}, such as a full line. */
  public List<Cell> pointsAt() {
    List<Cell> named = new ArrayList<>();
    for (Object value : reason().values().values()) {
      for (Object one : value instanceof Collection<?> many ? many : List.of(value)) {
        if (one instanceof Cell cell && !named.contains(cell)) {
          named.add(cell);
        }
      }
    }
    return List.copyOf(named);
  }

  /** Does to a position's pieces what this step did. */
  public Position applyTo(Position position) {
    Arrangement pieces = new Arrangement(position);
    List<Cell> cells = cells();
    switch (kind()) {
      case MOVE, JUMP -> pieces.move(cells.get(0), cells.get(cells.size() - 1));
      case TUCK -> pieces.tuck(cells.get(0), cells.get(1));
      case REMOVE -> pieces.remove(cells.get(0));
      case CHANGE -> {
        Piece top = after.pile(cells.get(0)).top();
        if (places()) {
          pieces.place(cells.get(0), top);
        } else {
          pieces.change(cells.get(0), top);
        }
      }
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
    facts.putAll(action.extras);
    facts.putAll(reason().values());
    return facts.text(texts, reason().stepKey());
  }

  @Override
  public String toString() {
    return reason() + " " + cells();
  }
}
