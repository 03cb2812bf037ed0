package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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
    List<Step> played = new ArrayList<>();
    List<Question> questions = new ArrayList<>();
    for (Chapter chapter : lesson.chapters()) {
      for (Node node : chapter.record().nodes()) {
        job.check();
        played.addAll(node.replay().steps());
        questions.addAll(StoredQuestions.usable(node));
      }
    }
    Set<String> topics = topics(played, questions, lesson.known());
    boolean turns = questions.stream().anyMatch(one -> one.kind() == Question.Kind.TURN);
    if (!turns) {
      // In a small set-up seats are skipped all the time, which does not make that a topic.
      played.stream()
          .filter(step -> step.kind() == Step.Kind.PASS)
          .forEach(step -> topics.remove(step.reason().id()));
    }
    boolean special =
        played.stream()
            .flatMap(step -> step.movements().stream())
            .anyMatch(movement -> movement.piece().isSpecial());
    return new Syllabus(Set.copyOf(topics), lesson.known(), special, turns);
  }

  /** Returns the rules that are shown, without the known ones unless that leaves too few. */
  private static Set<String> topics(
      List<Step> played, List<Question> questions, Set<String> known) {
    Set<String> shown = new HashSet<>();
    Stream.concat(played.stream(), questions.stream().flatMap(one -> one.steps().stream()))
        .filter(step -> !Narration.passesOverNobody(step))
        .forEach(step -> shown.add(step.reason().id()));
    questions.stream()
        .flatMap(one -> Stream.ofNullable(one.refusal()))
        .forEach(refusal -> shown.add(refusal.reason().id()));
    Set<String> news = new HashSet<>(shown);
    news.removeAll(known);
    return news.size() < Practice.FEWEST_RULES ? shown : news;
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
