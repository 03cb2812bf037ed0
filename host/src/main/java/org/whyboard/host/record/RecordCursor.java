package org.whyboard.host.record;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** A move of a record, or of a preview that starts at one. */
public record RecordCursor(Node node, @Nullable Preview preview) {
  public RecordCursor(Node node) {
    this(node, null);
  }

  /** Returns the node that is shown, or the one to which a preview goes back. */
  public Node home() {
    return preview == null ? node : preview.home();
  }

  public @Nullable RecordCursor next() {
    if (preview != null) {
      return preview.shown() + 1 < preview.states().size() ? at(preview.shown() + 1) : null;
    }
    Node next = node.next();
    return next == null ? null : new RecordCursor(next);
  }

  public @Nullable RecordCursor previous() {
    if (preview != null) {
      return preview.shown() > 0 ? at(preview.shown() - 1) : null;
    }
    Node parent = node.parent();
    return parent == null ? null : new RecordCursor(parent);
  }

  /** Returns the next of the moves that the record has in place of this one. */
  public @Nullable RecordCursor alternative() {
    Node parent = node.parent();
    if (preview != null || parent == null || parent.children().size() < 2) {
      return null;
    }
    List<Node> moves = parent.children();
    return new RecordCursor(moves.get((moves.indexOf(node) + 1) % moves.size()));
  }

  /** Makes a move outside the record. The title is for a preview that begins with it. */
  public RecordCursor trying(Text title, State after) {
    List<State> start = List.of(requireNonNull(after.previous()));
    Preview from = preview == null ? new Preview(title, start, 0, node, true) : preview;
    return new RecordCursor(node, from.then(after));
  }

  /** Returns the place on this line that is nearest to so many moves from the game's start. */
  public RecordCursor atPly(int ply) {
    if (preview != null) {
      return at(ply - preview.states().get(0).ply());
    }
    Node found = node.end();
    for (Node up = found.parent(); up != null && found.ply() > ply; up = up.parent()) {
      found = up;
    }
    return new RecordCursor(found);
  }

  public RecordCursor end() {
    return atPly(Integer.MAX_VALUE);
  }

  /** Returns the whole line through this place, from its start to its end. */
  public List<RecordCursor> line() {
    List<RecordCursor> line = new ArrayList<>();
    for (RecordCursor cursor = end(); cursor != null; cursor = cursor.previous()) {
      line.add(cursor);
    }
    Collections.reverse(line);
    return line;
  }

  /** See {@link Node#replay}. */
  public State replay() {
    return preview == null ? node.replay() : preview.states().get(preview.shown());
  }

  private RecordCursor at(int shown) {
    return new RecordCursor(node, requireNonNull(preview).showing(shown));
  }
}
