package org.whyboard.host.export;

import java.util.Set;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Tags;
import org.whyboard.rules.Position;

/**
 * Where an exercise stands in its lesson, which decides whose answers it may give away.
 *
 * @param position the position at the node
 * @param toldAt the ply from which its chapter takes its answer as known
 * @param line the positions of its chapter, and the one after its answer
 * @param title its chapter's title, if it has one
 * @param comment what the author says at its position
 */
record Origin(
    Node node, Position position, int toldAt, Set<Position> line, String title, String comment) {

  /** Whether what is asked here may show the answer to an earlier exercise. */
  boolean shows(Origin earlier) {
    if (node.record().equals(earlier.node.record())) {
      return node.ply() >= earlier.toldAt;
    }
    // Every game starts from the usual position, but a set-up that comes again is a second try.
    return node.record().tag(Tags.FEN) != null
        && (earlier.line.contains(position)
            || earlier.line.contains(node.record().start().position()));
  }
}
