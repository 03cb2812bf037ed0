package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * A move in a record's tree, or the start. One thread edits; any thread may read, since the lists
 * and notes that it hands out never change.
 */
public final class Node {
  private final GameRecord record;
  private final @Nullable Node parent;
  private final @Nullable Move move;
  private final @Nullable Seat seat;
  private final int ply;
  private final MoveNumber number;

  /** The index of the seat that opens each round: the first, unless the record says otherwise. */
  private final int opener;

  /** Whether no other legal move had the same first and last cell. */
  private final boolean endsTell;

  /** What the rules decided here, kept so that a game can be saved after its plugin has failed. */
  private final String result;

  private volatile List<Node> children = List.of();
  private volatile Notes notes = Notes.NONE;

  /** Makes the start. */
  Node(GameRecord record, State start) {
    this.record = record;
    parent = null;
    move = null;
    seat = null;
    ply = 0;
    number = new MoveNumber(0, false);
    opener = 0;
    endsTell = true;
    result = Results.of(start);
  }

  /** Makes the node of a move that has been played, with the number that was written, if any. */
  Node(Node parent, State after, @Nullable MoveNumber written) {
    State before = Objects.requireNonNull(after.previous());
    Move played = Objects.requireNonNull(after.lastMove());
    Seat mover = before.position().toMove();
    this.parent = parent;
    record = parent.record;
    move = played;
    seat = mover;
    ply = parent.ply + 1;
    number = parent.numberOfMoveBy(mover, written);
    opener = ply == 1 && number.opens() ? mover.index() : parent.opener;
    endsTell = played.hops() < 2 || (played.isCapture() && movesWithItsEnds(before, played) == 1);
    result = Results.of(after);
  }

  /** Makes the twin of a move for a copy of its record. */
  Node(Node parent, Node original) {
    this.parent = parent;
    record = parent.record;
    move = original.move;
    seat = original.seat;
    ply = original.ply;
    number = original.number;
    opener = original.opener;
    endsTell = original.endsTell;
    result = original.result;
  }

  private static long movesWithItsEnds(State state, Move move) {
    return state.moves().stream()
        .filter(other -> other.from().equals(move.from()) && other.to().equals(move.to()))
        .count();
  }

  /** A written number stands, since comments may refer to it. */
  MoveNumber numberOfMoveBy(Seat next, @Nullable MoveNumber written) {
    if (seat == null) {
      return written != null ? written : new MoveNumber(record.firstNumber(), next.index() == 0);
    }
    Board board = record.referee().board();
    int seats = board.seats().size();
    boolean wraps =
        Math.floorMod(next.index() - opener, seats) <= Math.floorMod(seat.index() - opener, seats);
    int round = number.round() + (wraps ? 1 : 0);
    // Tournament files of placing games number pairs of moves, and so fall behind after a pass.
    if (written != null && (written.round() > round || !board.isPlacing())) {
      return new MoveNumber(written.round(), written.opens() && written.round() != number.round());
    }
    return new MoveNumber(round, wraps && (seats > 2 || next.index() == opener));
  }

  /** Returns whether the move's number or its dots were ahead of the count, as in "1. d2 2. d3". */
  boolean leavesOutAMove(boolean dotted) {
    MoveNumber counted =
        parent == null || seat == null ? number : parent.numberOfMoveBy(seat, null);
    return number() > counted.round() || (dotted && counted.opens());
  }

  /** Returns whether a reader would not work out the move's number by itself. */
  boolean needsNumber() {
    return startsRound()
        || (parent != null && seat != null && !number.equals(parent.numberOfMoveBy(seat, null)));
  }

  boolean endsTell() {
    return endsTell;
  }

  String result() {
    return result;
  }

  public GameRecord record() {
    return record;
  }

  /** Returns the node before, or null at the start. */
  public @Nullable Node parent() {
    return parent;
  }

  /** Returns the move that leads here, or null at the start. */
  public @Nullable Move move() {
    return move;
  }

  /** Returns who made the move, or null at the start. */
  public @Nullable Seat seat() {
    return seat;
  }

  /** Returns how many moves lead here. */
  public int ply() {
    return ply;
  }

  /** Returns the number of the move's round: as it was written, or else counted on. */
  public int number() {
    return number.round();
  }

  /** Returns whether the move is the first of its round. */
  public boolean startsRound() {
    return parent != null && (ply == 1 || parent.number() != number());
  }

  /** Returns "3." for a move that opens round 3, and "3..." for a later one. */
  public String numberText() {
    return number.toString();
  }

  /** Returns the moves from here: first the one that goes on with this line, then variations. */
  public List<Node> children() {
    return children;
  }

  /** Returns the next move of this line, or null at its end. */
  public @Nullable Node next() {
    List<Node> now = children;
    return now.isEmpty() ? null : now.get(0);
  }

  /** Returns the move of {@link #next}, or null at the end of this line. */
  public @Nullable Move nextMove() {
    Node next = next();
    return next == null ? null : next.move;
  }

  /** Returns the next move's cells, or at the end of this line throws an InputException. */
  public List<Cell> nextPath(Text atTheEnd) {
    Move next = nextMove();
    if (next == null) {
      throw new InputException(atTheEnd);
    }
    return next.cells();
  }

  /** Returns the child with this move, or null. */
  public @Nullable Node child(Move wanted) {
    return children.stream().filter(child -> wanted.equals(child.move)).findFirst().orElse(null);
  }

  /** Returns the moves from the first up to this one. The start is not among them. */
  public List<Node> path() {
    List<Node> path = new ArrayList<>(ply);
    for (Node node = this; node.parent != null; node = node.parent) {
      path.add(node);
    }
    Collections.reverse(path);
    return path;
  }

  /** Returns the start and then the {@link #path}, so that the index is the ply. */
  public List<Node> pathWithStart() {
    return Stream.concat(Stream.of(record.root()), path().stream()).toList();
  }

  /** Returns the last node of this line. */
  public Node end() {
    Node end = this;
    for (Node next = next(); next != null; next = next.next()) {
      end = next;
    }
    return end;
  }

  /** Returns this node if it is on the main line, or else the one at which its line leaves it. */
  public Node mainLineAncestor() {
    Node found = this;
    for (Node node = this; node.parent != null; node = node.parent) {
      found = node.equals(node.parent.next()) ? found : node.parent;
    }
    return found;
  }

  /** Returns this node or, if it has been deleted, the last one before it that has not. */
  public Node lastInTree() {
    Node kept = this;
    for (Node node = this; node.parent != null; node = node.parent) {
      kept = node.parent.children.contains(node) ? kept : node.parent;
    }
    return kept;
  }

  /**
   * Returns the first move of the innermost variation that holds this one, or null on the main
   * line.
   */
  public @Nullable Node variationStart() {
    for (Node node = this; node.parent != null; node = node.parent) {
      if (!node.equals(node.parent.next())) {
        return node;
      }
    }
    return null;
  }

  public boolean isMainLine() {
    return equals(mainLineAncestor());
  }

  /** Has the rules play the moves that lead here, and returns the game as it then is. */
  public State replay() {
    return record.stateOf(this);
  }

  /** Returns the record's other moves in place of this one, if it goes on with its line. */
  public List<Node> alternatives() {
    List<Node> moves = parent == null ? List.of(this) : parent.children();
    return moves.get(0) == this ? moves.subList(1, moves.size()) : List.of();
  }

  /** Returns the child with a legal move, adding it after the others if it is new. */
  public Node play(Move legal) {
    Node known = child(legal);
    return known != null ? known : add(GameRecord.playable(replay()).play(legal));
  }

  /**
   * Like {@link #play}, for a move that has been played already: it runs no rules.
   *
   * @throws InputException if the line would pass the {@link Limits}
   */
  public Node add(State after) {
    Node known = child(Objects.requireNonNull(after.lastMove()));
    if (known != null) {
      return known;
    }
    Limits.checkPlies(ply + 1);
    Limits.checkNesting(children.isEmpty() ? 0 : nesting() + 1);
    return append(after);
  }

  private int nesting() {
    int depth = 0;
    for (Node node = this; node.parent != null; node = node.parent) {
      depth += node.equals(node.parent.next()) ? 0 : 1;
    }
    return depth;
  }

  private Node append(State after) {
    Node child = new Node(this, after, null);
    setChildren(children.isEmpty() ? List.of(child) : Lists.plus(children, child));
    record.remember(child, after);
    return child;
  }

  /** Takes this move and all that follow it out of the tree. */
  public void delete() {
    if (parent != null) {
      parent.setChildren(parent.children.stream().filter(child -> !equals(child)).toList());
    }
  }

  /** Makes the variation that holds this move the line that it branched from. */
  public void promote() {
    for (Node node = this; node.parent != null; node = node.parent) {
      if (node.parent.putFirst(node)) {
        return;
      }
    }
  }

  /** Makes the line through this move the main line. */
  public void makeMainLine() {
    for (Node node = this; node.parent != null; node = node.parent) {
      node.parent.putFirst(node);
    }
  }

  private boolean putFirst(Node child) {
    int place = children.indexOf(child);
    if (place > 0) {
      List<Node> order = new ArrayList<>(children);
      order.add(0, order.remove(place));
      setChildren(List.copyOf(order));
    }
    return place > 0;
  }

  void setChildren(List<Node> changed) {
    record.change(children, changed, value -> children = value);
  }

  public Notes notes() {
    return notes;
  }

  public void setNotes(Notes changed) {
    record.change(notes, changed, value -> notes = value);
  }

  /** Returns the comment after the move, or "". At the start it is the one before all moves. */
  public String comment() {
    return notes.comment();
  }

  public void setComment(String text) {
    setNotes(notes.withComment(text));
  }

  /** Returns the value of a {@code [%name value]} command, or null. */
  public @Nullable String command(String name) {
    return notes.command(name);
  }

  /** Sets a command to any text at all, or with null removes it. */
  public void setCommand(String name, @Nullable String value) {
    setNotes(notes.withCommand(name, value));
  }

  /** Returns one of {@link Marks#SIGNS}, or "". */
  public String sign() {
    return Marks.sign(notes.marks());
  }

  public void setSign(String sign) {
    setNotes(notes.withMarks(Marks.withSign(notes.marks(), sign)));
  }

  public List<Shape> shapes() {
    return Shape.read(record.referee().board(), notes);
  }

  /** Returns those of the {@link #shapes} that belong to the introduction, or else the others. */
  public List<Shape> shapes(boolean ofIntroduction) {
    return Shape.read(record.referee().board(), notes.only(ofIntroduction));
  }

  public void setShapes(List<Shape> shapes) {
    Board board = record.referee().board();
    List<Shape> before = shapes(true).stream().filter(shapes::contains).toList();
    List<Shape> after = shapes.stream().filter(shape -> !before.contains(shape)).toList();
    setNotes(
        Shape.write(board, notes.only(true), before)
            .plus(Shape.write(board, notes.only(false), after)));
  }

  /** Returns the move as a reader sees it, such as "3... e6-b3!", or "" at the start. */
  @Override
  public String toString() {
    return move == null ? "" : numberText() + " " + move + sign();
  }
}
