package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * A chapter played again from another position, with all of it that still fits.
 *
 * @param losses what the author should hear first: moves that go, and tasks that stop working
 */
public record MovedChapter(GameRecord record, List<Text> losses) {
  private static final int MOST_TASKS_NAMED = 2;

  /**
   * Leaves the old record as it is. It runs the rules.
   *
   * @throws InputException if the position is impossible
   */
  public static MovedChapter of(GameRecord old, Referee referee, Position position, Job job) {
    GameRecord record = old.restarted(referee, position);
    Map<Node, Node> twins = new HashMap<>(Map.of(old.root(), record.root()));
    List<Text> losses = new ArrayList<>();
    List<Node> nodes = old.nodes();
    record.root().setNotes(old.root().notes());
    for (Node node : nodes.subList(1, nodes.size())) {
      job.check();
      Node parent = twins.get(requireNonNull(node.parent()));
      Text obstacle = parent == null ? null : replay(node, parent, twins);
      if (obstacle != null && losses.isEmpty()) {
        losses.add(LESSON.text("moved.first", node.toString(), obstacle));
      }
    }
    if (!losses.isEmpty()) {
      losses.add(0, LESSON.text("moved.lost", nodes.size() - twins.size()));
    }
    List<String> before = LessonCheck.of(old, job).stream().map(MovedChapter::subject).toList();
    LessonCheck.of(record, job).stream()
        .filter(claim -> !before.contains(subject(claim)))
        .limit(MOST_TASKS_NAMED)
        .forEach(claim -> losses.add(claim.cause()));
    return new MovedChapter(record, List.copyOf(losses));
  }

  /** Adds a move under the twin of its parent, or returns why it cannot be played there. */
  private static @Nullable Text replay(Node node, Node parent, Map<Node, Node> twins) {
    State state = GameRecord.playable(parent.replay());
    Move move = requireNonNull(node.move());
    try {
      MoveAttempt attempt = state.attempt(state.referee().board().path(move.toString()));
      Refusal refusal = attempt.refusal();
      if (refusal != null) {
        return refusal.text();
      }
      Node twin = parent.add(attempt.state());
      twin.setNotes(node.notes());
      twins.put(node, twin);
      return null;
    } catch (InputException otherBoard) {
      return otherBoard.text();
    }
  }

  private static String subject(FalseClaim claim) {
    return claim.node() + " " + claim.tag() + " " + Objects.toString(claim.command(), "");
  }
}
