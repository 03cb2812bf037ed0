package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Effort;
import org.whyboard.host.present.Exercise;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

/**
 * Follows a session that presents a lesson, and notes what its one pupil gives for each task. Once
 * an answer has been found or seen, going back and giving it again changes nothing.
 */
public final class Homework {
  private final Lesson lesson;
  private final List<Task> tasks;
  private final Map<Exercise, Task> byExercise = new HashMap<>();
  private final Map<Task, Work> works = new HashMap<>();

  /** The help that has been counted, so that reading a hint twice is one hint. */
  private final Set<String> counted = new HashSet<>();

  private @Nullable Task waiting;

  private Homework(Lesson lesson) {
    this.lesson = lesson;
    List<Task> found = new ArrayList<>();
    int[] numbers = new int[lesson.chapters().size()];
    for (Exercise exercise : Exercise.in(lesson)) {
      int chapter = lesson.chapters().indexOf(new Chapter(exercise.node().record()));
      Task task = Task.of((chapter + 1) + "." + ++numbers[chapter], chapter, exercise);
      found.add(task);
      byExercise.put(exercise, task);
    }
    tasks = List.copyOf(found);
  }

  /**
   * Starts to follow a session. It runs the rules. A listener that is added afterwards finds each
   * snapshot's answer noted already.
   */
  public static Homework following(Session session, Lesson lesson) {
    Homework homework = new Homework(lesson);
    session.listen(homework::follow);
    return homework;
  }

  /** Returns the tasks in the order in which the slides come to them. */
  public List<Task> tasks() {
    return tasks;
  }

  public Result result(Task task) {
    return work(task).result();
  }

  /** Returns the question or the unsolved puzzle that the slide is waiting on, if any. */
  public @Nullable Task asking(Snapshot snapshot) {
    Presentation slides = snapshot.presentation();
    Effort effort = slides == null ? null : Effort.of(slides);
    return effort == null || !effort.isOpen() ? null : byExercise.get(effort.exercise());
  }

  /** Returns the work so far as one short line. */
  public String saved() {
    return SavedWork.write(tasks, this::work);
  }

  /** Replaces the work with what was saved. What is damaged, or another lesson's, is left out. */
  public void restore(String saved) {
    works.clear();
    counted.clear();
    works.putAll(SavedWork.read(tasks, saved));
  }

  /** Returns the text of a file with the pupil's answers, and then the games. */
  public String handIn(String pupil, String title, List<GameRecord> games) {
    return new HandInWriter(tasks, pupil)
        .write(lesson.chapters().get(0).record().referee(), title, this::work, games);
  }

  private Work work(Task task) {
    return works.getOrDefault(task, Work.NONE);
  }

  private void follow(Snapshot snapshot) {
    Presentation slides = snapshot.presentation();
    Task asked = waiting;
    waiting = asking(snapshot);
    if (slides == null) {
      return;
    }
    Node place = Effort.place(slides);
    if (asked != null && snapshot.cause() == Cause.PLAYED && isForeseen(asked, place)) {
      answer(asked, new Answer.Played(requireNonNull(place.move()).cells()), false);
    }
    tasks.stream().filter(task -> task.isGivenAwayBy(place)).forEach(this::giveAway);
    Effort effort = Effort.of(slides);
    Task task = effort == null ? null : byExercise.get(effort.exercise());
    if (effort != null && task != null) {
      if (task.isPuzzle()) {
        notePuzzle(task, effort);
      } else {
        noteQuestion(task, effort);
      }
    }
  }

  /** A wrong move for which the author has a variation leaves the question for that variation. */
  private static boolean isForeseen(Task asked, Node place) {
    return !asked.isPuzzle()
        && asked.question().input() == Question.Input.MOVE
        && asked.node().equals(place.parent());
  }

  private void noteQuestion(Task task, Effort effort) {
    Answer given = effort.given();
    if (given != null) {
      answer(task, given, effort.right());
    } else if (effort.told()) {
      giveAway(task);
    }
    if (task.exercise().followUp()) {
      // Its words name the square that the question before it asks for.
      giveAway(tasks.get(tasks.indexOf(task) - 1));
    }
  }

  private void answer(Task task, Answer given, boolean right) {
    if (!result(task).isDone()) {
      works.put(task, work(task).answering(Tries.write(given), right));
    }
  }

  private void giveAway(Task task) {
    if (!result(task).isDone()) {
      works.put(task, work(task).told());
    }
  }

  private void notePuzzle(Task task, Effort effort) {
    Work work = work(task);
    if (work.right()) {
      return;
    }
    String line = Tries.write(effort.reached());
    boolean helps = effort.told() || effort.hint() > 0;
    if (helps && counted.add(task.id() + " " + line + " " + effort.hint())) {
      work = effort.told() ? work.told() : work.hinted();
    }
    works.put(task, work.playing(line, effort.right()));
  }
}
