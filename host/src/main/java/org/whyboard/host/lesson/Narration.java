package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** Decides which steps of each move are put into words, for slides and for paper alike. */
public final class Narration {
  /** The command with which an author gives one move a {@link Detail} of its own. */
  public static final String COMMAND = "explain";

  /** A move that is shown from a node, whether the record has it or a question asks about it. */
  private record Occasion(Node from, @Nullable Move move) {}

  private final Detail detail;
  private final boolean asWritten;
  private final Set<String> known;
  private final Map<String, Occasion> debuts = new HashMap<>();

  private Narration(Lesson lesson, @Nullable Detail chosen) {
    detail = Objects.requireNonNullElse(chosen, lesson.detail());
    asWritten = detail == lesson.detail();
    known = lesson.known();
  }

  /**
   * Reads the main lines of a lesson or a game through, as a book prints them. It runs the rules.
   *
   * @param chosen the teacher's choice, or null to leave it to the lesson
   */
  public static Narration of(Lesson lesson, @Nullable Detail chosen, Job job) {
    Narration narration = new Narration(lesson, chosen);
    for (Chapter chapter : lesson.chapters()) {
      for (Node node : chapter.nodes()) {
        job.check();
        narration.meet(node.parent(), node.replay());
      }
    }
    return narration;
  }

  /** Like {@link #of}, for a class that is shown some nodes in order and asked their questions. */
  public static Narration along(Lesson lesson, @Nullable Detail chosen, List<Node> shown, Job job) {
    Narration narration = new Narration(lesson, chosen);
    for (Node node : shown) {
      job.check();
      narration.meet(node.parent(), node.replay());
      StoredQuestions.usable(node).forEach(question -> narration.meet(node, question.after()));
    }
    return narration;
  }

  private void meet(@Nullable Node from, @Nullable State after) {
    if (from != null && after != null) {
      after.steps().stream()
          .filter(step -> !passesOverNobody(step))
          .forEach(
              step -> debuts.putIfAbsent(step.reason().id(), new Occasion(from, after.lastMove())));
    }
  }

  /** Returns the steps of a node's move that are to be said, given the state after it. */
  public List<StepGroup> told(Node node, State after) {
    Node from = node.parent();
    return from == null ? List.of() : toldFrom(from, after);
  }

  /** Returns the same for any move that is made from a node. */
  public List<StepGroup> toldFrom(Node from, State after) {
    List<StepGroup> groups = StepGroup.of(after.steps());
    Move move = requireNonNull(after.lastMove());
    Node stored = asWritten ? from.child(move) : null;
    Detail own = stored == null ? null : Detail.of(Objects.toString(stored.command(COMMAND), ""));
    return switch (Objects.requireNonNullElse(own, detail)) {
      case STEPS -> groups;
      case NEW -> news(new Occasion(from, move), groups);
      case NOTES -> List.of();
    };
  }

  private List<StepGroup> news(Occasion now, List<StepGroup> groups) {
    Set<String> met = new HashSet<>(known);
    List<StepGroup> news = new ArrayList<>();
    for (StepGroup group : groups) {
      Step step = group.steps().get(0);
      String rule = step.reason().id();
      boolean debut = now.equals(debuts.getOrDefault(rule, now)) && !passesOverNobody(step);
      Seat mover = groups.get(0).steps().get(0).before().toMove();
      if ((debut && met.add(rule)) || surprises(step, mover)) {
        news.add(group);
      }
    }
    return news;
  }

  /** However well a class knows the rule, it wants to hear why a game ends or a move backfires. */
  private static boolean surprises(Step step, Seat mover) {
    return step.kind() == Step.Kind.END
        || step.movements().stream()
            .anyMatch(one -> one.to() == null && one.piece().seat() == mover);
  }

  /** A small set-up leaves seats out, and that they have no turn is no news. */
  public static boolean passesOverNobody(Step step) {
    Position position = step.before();
    return step.kind() == Step.Kind.PASS
        && position.board().cells().stream()
            .flatMap(cell -> position.pile(cell).pieces().stream())
            .noneMatch(piece -> piece.seat() == step.seat());
  }
}
