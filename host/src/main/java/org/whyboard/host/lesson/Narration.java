package org.whyboard.host.lesson;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Decides which steps of each move are put into words, for slides and for paper alike. */
public final class Narration {
  /** The command with which an author gives one move a {@link Detail} of its own. */
  public static final String COMMAND = "explain";

  private final Detail detail;
  private final boolean asWritten;
  private final Set<String> known;

  /** The move in which each rule first acts. */
  private final Map<String, Node> debuts = new HashMap<>();

  private Narration(Detail detail, boolean asWritten, Set<String> known) {
    this.detail = detail;
    this.asWritten = asWritten;
    this.known = known;
  }

  /**
   * Reads a lesson or a game through. It runs the rules.
   *
   * @param chosen the teacher's choice, or null to leave it to the lesson
   */
  public static Narration of(Lesson lesson, @Nullable Detail chosen, Job job) {
    Detail detail = Objects.requireNonNullElse(chosen, lesson.detail());
    Narration narration = new Narration(detail, detail == lesson.detail(), lesson.known());
    for (Chapter chapter : lesson.chapters()) {
      for (Node node : inReadingOrder(chapter.record().root())) {
        job.check();
        for (Step step : node.replay().steps()) {
          if (!passesOverNobody(step)) {
            narration.debuts.putIfAbsent(step.reason().id(), node);
          }
        }
      }
    }
    return narration;
  }

  /** A move, then each variation in its place, and then the next move. */
  private static List<Node> inReadingOrder(Node root) {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Node node = waiting.pop();
      nodes.add(node);
      Node next = node.next();
      if (next != null) {
        waiting.push(next);
      }
      List<Node> others = node.alternatives();
      for (int i = others.size() - 1; i >= 0; i--) {
        waiting.push(others.get(i));
      }
    }
    return nodes;
  }

  /** Returns the steps of a node's move that are to be said, given the state after it. */
  public List<StepGroup> told(Node node, State after) {
    List<StepGroup> groups = StepGroup.of(after.steps());
    Detail own = asWritten ? Detail.of(Objects.toString(node.command(COMMAND), "")) : null;
    return switch (Objects.requireNonNullElse(own, detail)) {
      case STEPS -> groups;
      case NEW -> news(node, groups);
      case NOTES -> List.of();
    };
  }

  private List<StepGroup> news(Node node, List<StepGroup> groups) {
    Set<String> met = new HashSet<>(known);
    List<StepGroup> news = new ArrayList<>();
    for (StepGroup group : groups) {
      Step step = group.steps().get(0);
      String rule = step.reason().id();
      boolean debut = node.equals(debuts.getOrDefault(rule, node)) && !passesOverNobody(step);
      if ((debut && met.add(rule)) || surprises(step, node)) {
        news.add(group);
      }
    }
    return news;
  }

  /** However well a class knows the rule, it wants to hear why a game ends or a move backfires. */
  private static boolean surprises(Step step, Node node) {
    return step.kind() == Step.Kind.END
        || step.movements().stream().anyMatch(one -> isOwnLoss(one, node));
  }

  private static boolean isOwnLoss(Movement movement, Node node) {
    return movement.to() == null && movement.piece().seat() == node.seat();
  }

  /** A small set-up leaves seats out, and that they have no turn is no news. */
  private static boolean passesOverNobody(Step step) {
    Position position = step.before();
    return step.kind() == Step.Kind.PASS
        && position.board().cells().stream()
            .flatMap(cell -> position.pile(cell).pieces().stream())
            .noneMatch(piece -> piece.seat() == step.seat());
  }
}
