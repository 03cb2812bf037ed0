package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** A move of the record, or of a preview that starts at one. */
record Spot(Node node, @Nullable Preview preview) {
  Spot(Node node) {
    this(node, null);
  }

  /** Returns a node, or if it has been deleted, the last one before it that has not. */
  static Node lastInTree(Node node) {
    Node kept = node.record().root();
    for (Node move : node.path()) {
      if (!kept.children().contains(move)) {
        break;
      }
      kept = move;
    }
    return kept;
  }

  @Nullable Spot next() {
    if (preview != null) {
      return preview.shown() < preview.line().size() ? at(preview.shown() + 1) : null;
    }
    Node next = node.next();
    return next == null ? null : new Spot(next);
  }

  @Nullable Spot previous() {
    if (preview != null) {
      return preview.shown() > 0 ? at(preview.shown() - 1) : null;
    }
    Node parent = node.parent();
    return parent == null ? null : new Spot(parent);
  }

  @Nullable Spot alternative() {
    Node parent = node.parent();
    if (preview != null || parent == null || parent.children().size() < 2) {
      return null;
    }
    List<Node> moves = parent.children();
    return new Spot(moves.get((moves.indexOf(node) + 1) % moves.size()));
  }

  Spot previewing(Text title, Node from, List<Move> line) {
    Node home = preview == null ? node : preview.home();
    return new Spot(from, new Preview(title, line, 0, home).showing(1));
  }

  Spot start() {
    return atPly(0);
  }

  Spot end() {
    return atPly(Integer.MAX_VALUE);
  }

  /** Returns the spot of this line that is nearest to so many moves from the game's start. */
  Spot atPly(int ply) {
    if (preview != null) {
      return at(ply - node.ply());
    }
    Node found = node.end();
    for (Node up = found.parent(); up != null && found.ply() > ply; up = up.parent()) {
      found = up;
    }
    return new Spot(found);
  }

  /** Returns the whole line through this spot, from its start to its end. */
  List<Spot> line() {
    List<Spot> line = new ArrayList<>();
    for (Spot spot = end(); spot != null; spot = spot.previous()) {
      line.add(spot);
    }
    Collections.reverse(line);
    return line;
  }

  private Spot at(int shown) {
    return new Spot(node, preview == null ? null : preview.showing(shown));
  }

  /** Runs the plugin's code. */
  State state() {
    State state = node.state();
    if (preview != null) {
      for (Move move : preview.line().subList(0, preview.shown())) {
        state = GameRecord.playable(state).play(move);
      }
    }
    return state;
  }
}
