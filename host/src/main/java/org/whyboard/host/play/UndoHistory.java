package org.whyboard.host.play;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Text;

/** The edits that can be undone and redone, and whether the record differs from its file. */
final class UndoHistory {
  enum Kind {
    MOVE,
    /** It is undone together with the edit before it. */
    COMPUTER_MOVE,
    OTHER
  }

  /**
   * One undoable edit.
   *
   * @param before where the board goes when it is undone
   * @param after where the board goes when it is redone
   */
  record Entry(Text name, Runnable undo, Runnable redo, Node before, Node after, Kind kind) {
    boolean byComputer() {
      return kind == Kind.COMPUTER_MOVE;
    }
  }

  private final Deque<Entry> done = new ArrayDeque<>();
  private final Deque<Entry> undone = new ArrayDeque<>();

  /** Stands for the record as it was opened. */
  private Object opened = new Object();

  private Object saved = opened;
  private int revision;

  void clear() {
    done.clear();
    undone.clear();
    opened = new Object();
    saved = opened;
    revision++;
  }

  void add(Entry entry) {
    done.push(entry);
    undone.clear();
    revision++;
  }

  /** Takes the place of the latest edit, as each letter does while a comment is typed. */
  void amend(Entry entry) {
    done.pop();
    add(entry);
  }

  @Nullable Entry latest() {
    return done.peek();
  }

  @Nullable Entry latestUndone() {
    return undone.peek();
  }

  /** Undoes an edit with the computer's replies to it, and returns where that leaves the board. */
  @Nullable Node undo(boolean withReplies) {
    Entry entry = null;
    while (!done.isEmpty() && (entry == null || (withReplies && entry.byComputer()))) {
      entry = done.pop();
      entry.undo().run();
      undone.push(entry);
      revision++;
    }
    return entry == null ? null : entry.before();
  }

  @Nullable Node redo(boolean withReplies) {
    Entry entry = null;
    while (!undone.isEmpty() && (entry == null || (withReplies && undone.element().byComputer()))) {
      entry = undone.pop();
      entry.redo().run();
      done.push(entry);
      revision++;
    }
    return entry == null ? null : entry.after();
  }

  /** Returns a token for the record as it is now. */
  Object version() {
    return done.isEmpty() ? opened : done.element();
  }

  void savedAs(Object version) {
    saved = version;
  }

  boolean isDirty() {
    return saved != version();
  }

  /** Returns whether the record is as it was opened, but for some moves that have been added. */
  boolean hasOnlyMoves(int most) {
    return saved == opened
        && done.size() <= most
        && done.stream().noneMatch(entry -> entry.kind() == Kind.OTHER);
  }

  int revision() {
    return revision;
  }
}
