package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Step;

/**
 * What a class has met by the end of a lesson.
 *
 * @param topics the ids of the rules that the lesson is about
 * @param known the ids of those from earlier lessons
 * @param specialPieces whether the lesson moves a king or the like
 * @param turns whether it asks whose turn is next
 */
public record Syllabus(
    Set<String> topics, Set<String> known, boolean specialPieces, boolean turns) {
  /** Reads a lesson through. It runs the rules. */
  public static Syllabus of(Lesson lesson, Job job) {
    List<Step> steps = new ArrayList<>();
    boolean turns = false;
    for (Chapter chapter : lesson.chapters()) {
      for (Node node : chapter.record().nodes()) {
        job.check();
        steps.addAll(node.replay().steps());
      }
      turns |= chapter.questions().stream().anyMatch(one -> one.kind() == Question.Kind.TURN);
    }
    Set<String> topics = new HashSet<>(Practice.taughtIn(lesson, job));
    if (!turns) {
      // In a small set-up seats are skipped all the time, which does not make that a topic.
      steps.stream()
          .filter(step -> step.kind() == Step.Kind.PASS)
          .forEach(step -> topics.remove(step.reason().id()));
    }
    boolean special =
        steps.stream()
            .flatMap(step -> step.movements().stream())
            .anyMatch(movement -> movement.piece().isSpecial());
    return new Syllabus(Set.copyOf(topics), lesson.known(), special, turns);
  }

  /** Whether the answer needs nothing from a later lesson. With no topic, any question will do. */
  public boolean covers(Question question) {
    if (topics.isEmpty()) {
      return true;
    }
    Pile mover = question.state().position().pile(question.path().get(0));
    return (specialPieces || mover.isEmpty() || !mover.top().isSpecial())
        && (turns || question.kind() != Question.Kind.TURN)
        && question.steps().stream()
            .filter(step -> !Narration.passesOverNobody(step))
            .map(step -> step.reason().id())
            .allMatch(rule -> topics.contains(rule) || known.contains(rule));
  }
}
