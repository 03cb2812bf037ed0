package org.whyboard.host.ui.review;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/** Puts a verdict's move, its reply and its better move on the board. */
final class Moments {
  private final Session session;
  private final ReviewedLine line;
  private List<Shape> drawn = List.of();

  Moments(Session session, ReviewedLine line) {
    this.session = session;
    this.line = line;
  }

  Node nodeOf(Verdict verdict) {
    return line.nodes().get(verdict.ply());
  }

  /** Returns a move with its number, such as "18. c7-c10". */
  static String name(Node node) {
    return node.numberText() + " " + node.move();
  }

  void goTo(int ply) {
    session.navigator().goTo(line.nodes().get(ply));
  }

  void stepThroughReply(Verdict verdict) {
    Node node = nodeOf(verdict);
    step(verdict, UI_REVIEW.text("preview.reply", name(node)), node, verdict.reply().moves());
  }

  void stepThroughBetter(Verdict verdict, Line better) {
    Node node = nodeOf(verdict);
    Text title = UI_REVIEW.text("preview.better", name(node));
    step(verdict, title, requireNonNull(node.parent()), better.moves());
  }

  /** Plays a line's first move, or its next if it is on the board. Back leads to the verdict. */
  private void step(Verdict verdict, Text title, Node from, List<Move> moves) {
    session.whenIdle(
        () -> {
          Snapshot now = session.now();
          Preview shown = now.preview();
          if (shown != null
              && now.node().equals(from)
              && shown.moves().equals(moves)
              && now.hasNextMove()) {
            session.navigator().nextMove();
          } else {
            goTo(verdict.ply());
            session.navigator().preview(title, from, moves);
          }
        });
  }

  /**
   * Draws the reply and the better move of the verdict that is on the board, or with null takes
   * them away. Somebody else's arrows, such as a hint's, are left alone.
   */
  void draw(@Nullable Verdict verdict) {
    List<Shape> overlay = session.now().overlay();
    List<Shape> wanted = verdict == null ? List.of() : arrows(verdict);
    if (session.isIdle()
        && !overlay.equals(wanted)
        && (overlay.isEmpty() || overlay.equals(drawn))) {
      drawn = wanted;
      session.overlay(wanted);
    }
  }

  private static List<Shape> arrows(Verdict verdict) {
    Line better = verdict.better();
    return better == null
        ? List.of()
        : Stream.concat(
                firstMove(verdict.reply(), Shape.Colour.RED), firstMove(better, Shape.Colour.GREEN))
            .toList();
  }

  private static Stream<Shape> firstMove(Line line, Shape.Colour colour) {
    return line.moves().stream()
        .limit(1)
        .flatMap(move -> Scenes.suggesting(move).stream())
        .map(shape -> new Shape(colour, shape.from(), shape.to()));
  }
}
