package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Questions;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;

/** Finds what a worksheet asks. The same records always give the same exercises. */
final class Exercises {
  private static final int GENERATED = 8;
  private static final int TRIES = 10;

  private Exercises() {}

  /**
   * Returns the exercises of each record: its author's or, if no record has any, generated ones. A
   * goal or a question that does not fit its position is left out.
   *
   * @throws InputException if there is nothing to ask
   */
  static List<List<Exercise>> of(List<GameRecord> records) {
    List<List<Exercise>> found = each(records, Exercises::stored);
    if (found.stream().allMatch(List::isEmpty)) {
      int count = Math.max(2, GENERATED / records.size());
      found = each(records, (chapter, job) -> generated(chapter, count, job));
    }
    if (found.stream().allMatch(List::isEmpty)) {
      throw new InputException(EXPORT.text("sheet.empty"));
    }
    return found;
  }

  private static List<List<Exercise>> each(
      List<GameRecord> records, BiFunction<Chapter, Job, List<Exercise>> finder) {
    return records.stream()
        .map(
            record ->
                PluginExecutor.call(
                    record.referee().game(), job -> finder.apply(new Chapter(record), job)))
        .toList();
  }

  private static List<Exercise> stored(Chapter chapter, Job job) {
    Goal goal = chapter.goal();
    List<Exercise> exercises = new ArrayList<>();
    if (goal != null) {
      exercises.add(Exercise.puzzle(chapter, goal));
    }
    int nextPart = 1;
    // A puzzle's later positions would show its solution.
    for (Node node : chapter.isPuzzle() ? List.of(chapter.record().root()) : chapter.nodes()) {
      job.check();
      int part = nextPart;
      List<Question> questions = StoredQuestions.usable(node);
      Stream.concat(
              Discussion.at(node).stream().map(topic -> Exercise.discussion(node, topic)),
              questions.stream().map(Exercise::of))
          .forEach(exercise -> exercises.add(exercise.inPart(part)));
      Node next = node.next();
      if (next != null && questions.stream().anyMatch(question -> isAbout(question, next))) {
        nextPart++;
      }
    }
    return exercises;
  }

  private static boolean isAbout(Question question, Node played) {
    return question.path().get(0) == Objects.requireNonNull(played.move()).from();
  }

  /** Spreads questions over the main line, and varies their kinds. */
  private static List<Exercise> generated(Chapter chapter, int count, Job job) {
    List<Node> nodes = chapter.nodes();
    List<Question> chosen = new ArrayList<>();
    for (int part = 0; part < count; part++) {
      job.check();
      int from = part * nodes.size() / count;
      // Only the first half of each part, lest the next diagram show this one's answer.
      int to = Math.max(from + 1, (2 * part + 1) * nodes.size() / (2 * count));
      Optional<Question> found = Optional.empty();
      for (int tries = 0; found.isEmpty() && tries < TRIES; tries++) {
        found =
            candidates(nodes.subList(from, to), part + (long) tries * count).stream()
                .filter(question -> chosen.stream().noneMatch(other -> overlap(question, other)))
                .filter(question -> !isThirdAlike(question, chosen))
                .min(Comparator.comparingLong(question -> timesAsked(question.kind(), chosen)));
      }
      found.ifPresent(chosen::add);
    }
    return chosen.stream().map(Exercise::of).toList();
  }

  private static List<Question> candidates(List<Node> nodes, long seed) {
    List<Question> candidates = new ArrayList<>();
    for (Node node : nodes) {
      Node next = node.next();
      if (next != null) {
        State state = GameRecord.playable(node.replay());
        candidates.addAll(Questions.about(state, Objects.requireNonNull(next.move())));
      }
    }
    candidates.addAll(Questions.generate(nodes.get(0).replay(), seed));
    return candidates;
  }

  /** Holds back questions about turns, whose answer is seldom a surprise. */
  private static long timesAsked(Question.Kind kind, List<Question> chosen) {
    long times = chosen.stream().filter(question -> question.kind() == kind).count();
    return kind == Question.Kind.TURN ? 3 * times + 1 : times;
  }

  /** Whether it would be the third "yes", or the third "no", in a row. */
  private static boolean isThirdAlike(Question question, List<Question> chosen) {
    List<Question> earlier =
        chosen.stream().filter(other -> other.kind() == Question.Kind.LEGAL).toList();
    return question.kind() == Question.Kind.LEGAL
        && earlier.size() >= 2
        && earlier.subList(earlier.size() - 2, earlier.size()).stream()
            .allMatch(other -> other.solution().equals(question.solution()));
  }

  /** Whether two questions are the same, or one shows a move that the other asks about. */
  private static boolean overlap(Question one, Question other) {
    boolean tells =
        one.way().equals(other.way())
            || one.input() == Question.Input.MOVE
            || other.input() == Question.Input.MOVE;
    return one.prompt().toString().equals(other.prompt().toString())
        || (tells && one.state().position().equals(other.state().position()));
  }
}
