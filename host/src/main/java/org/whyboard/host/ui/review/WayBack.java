package org.whyboard.host.ui.review;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

/** The way back to a reviewed game, while its puzzles or its annotated copy are open. */
final class WayBack {
  /** What is open in the game's place. */
  enum Kind {
    PUZZLES,
    COPY
  }

  /** The game's document, with its file and its undo, and the move that was on the board. */
  record Origin(Document document, Node node) {}

  private record Plan(Kind kind, Origin origin, Predicate<Document> isGoal) {}

  private @Nullable Plan planned;
  private @Nullable Plan taken;

  /**
   * Notes what is about to be opened. Opened from a copy or from puzzles, it still leads to the
   * game.
   */
  void plan(Kind kind, Snapshot now, Predicate<Document> isGoal) {
    Origin origin = taken == null ? new Origin(now.document(), now.home()) : taken.origin;
    planned = new Plan(kind, origin, isGoal);
  }

  void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED) {
      taken = planned != null && planned.isGoal.test(now.document()) ? planned : null;
      planned = null;
    }
  }

  @Nullable Kind kind() {
    return taken == null ? null : taken.kind;
  }

  @Nullable Origin origin() {
    return taken == null ? null : taken.origin;
  }

  boolean leadsTo(GameRecord record) {
    return taken != null && taken.origin.node.record().equals(record);
  }
}
