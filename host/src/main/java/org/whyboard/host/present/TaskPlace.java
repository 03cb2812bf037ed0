package org.whyboard.host.present;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Text;

/**
 * A place at which a lesson's slides wait for an answer.
 *
 * @param index which of the node's usable questions it is, or {@link #PUZZLE}
 * @param followUp whether it is the "why?" that follows that question
 */
public record TaskPlace(Node node, int index, boolean followUp) {
  public static final int PUZZLE = -1;

  /** Returns all that going on through a lesson comes to, in that order. It runs the rules. */
  public static List<TaskPlace> in(Lesson lesson) {
    List<Chapter> asking = lesson.chapters().stream().filter(TaskPlace::mayAsk).toList();
    if (asking.isEmpty()) {
      return List.of();
    }
    Script script = Script.of(lesson, Text.verbatim(""), null, null, Job.PLAIN);
    List<TaskPlace> found = new ArrayList<>();
    for (Chapter chapter : asking) {
      Tour tour = Tour.at(script, false, new RecordCursor(chapter.record().root()));
      for (; tour != null && tour.node().record() == chapter.record(); tour = tour.nextBeat()) {
        TaskPlace here = at(tour);
        if (here != null) {
          found.add(here);
          if (tour.current() instanceof Quiz quiz && quiz.asksWhy(quiz.question())) {
            found.add(new TaskPlace(here.node, here.index, true));
          }
        }
      }
    }
    return found.stream().distinct().toList();
  }

  private static boolean mayAsk(Chapter chapter) {
    return chapter.isPuzzle()
        || chapter.record().nodes().stream()
            .anyMatch(node -> !StoredQuestions.written(node).isEmpty());
  }

  static @Nullable TaskPlace at(Tour tour) {
    if (tour.current() instanceof PuzzleAttempt) {
      return new TaskPlace(tour.node(), PUZZLE, false);
    } else if (tour.current() instanceof Quiz quiz
        && tour.beats().get(tour.beat()) instanceof Quiz first) {
      long earlier =
          tour.beats().stream().limit(tour.beat()).filter(Quiz.class::isInstance).count();
      Question asked = quiz.unanswered().question();
      return new TaskPlace(tour.node(), (int) earlier, asked.input() != first.question().input());
    }
    return null;
  }
}
