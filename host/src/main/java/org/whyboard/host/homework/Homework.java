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
import org.whyboard.host.present.Beat;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.TaskPlace;
import org.whyboard.host.present.TaskProgress;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

/**
 * Follows a session that presents a lesson, and notes what its one pupil gives for each task. Once
 * an answer has been found or seen, going back and giving it again changes nothing.
 */
public final class Homework {
  private final Lesson lesson;
  private final List<Task> tasks;
  private final Map<TaskPlace, Task> byPlace = new HashMap<>();
  private final Map<Task, TaskWork> works = new HashMap<>();

  /** The help that has been counted, so that reading a hint twice is one hint. */
  private final Set<String> counted = new HashSet<>();

  private @Nullable Task waiting;

  private Homework(Lesson lesson) {
    this.lesson = lesson;
    List<Task> found = new ArrayList<>();
    int[] numbers = new int[lesson.chapters().size()];
    for (TaskPlace place : TaskPlace.in(lesson)) {
      int chapter = lesson.chapters().indexOf(new Chapter(place.node().record()));
      Task task = Task.of((chapter + 1) + "." + ++numbers[chapter], chapter, place);
      found.add(task);
      byPlace.put(place, task);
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
    TaskProgress progress = slides == null ? null : TaskProgress.of(slides);
    return progress == null || !progress.isOpen() ? null : byPlace.get(progress.place());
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

  private TaskWork work(Task task) {
    return works.getOrDefault(task, TaskWork.NONE);
  }

  private void follow(Snapshot snapshot) {
    Presentation slides = snapshot.presentation();
    Task asked = waiting;
    waiting = asking(snapshot);
    if (slides == null) {
      return;
    }
    Node reached = Beat.of(slides).node();
    if (asked != null && snapshot.cause() == Cause.PLAYED && isForeseen(asked, reached)) {
      answer(asked, new Answer.Played(requireNonNull(reached.move()).cells()), false);
    }
    tasks.stream().filter(task -> task.isGivenAwayBy(reached)).forEach(this::giveAway);
    TaskProgress progress = TaskProgress.of(slides);
    Task task = progress == null ? null : byPlace.get(progress.place());
    if (progress != null && task != null) {
      if (task.isPuzzle()) {
        notePuzzle(task, progress);
      } else {
        noteQuestion(task, progress);
      }
    }
  }

  /** A wrong move for which the author has a variation leaves the question for that variation. */
  private static boolean isForeseen(Task asked, Node reached) {
    return !asked.isPuzzle()
        && asked.question().input() == Question.Input.MOVE
        && asked.node().equals(reached.parent());
  }

  private void noteQuestion(Task task, TaskProgress progress) {
    Answer given = progress.given();
    if (given != null) {
      answer(task, given, progress.right());
    } else if (progress.told()) {
      giveAway(task);
    }
    if (task.place().followUp()) {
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

  private void notePuzzle(Task task, TaskProgress progress) {
    TaskWork work = work(task);
    if (work.right()) {
      return;
    }
    String line = Tries.write(progress.reached());
    boolean helps = progress.told() || progress.hint() > 0;
    if (helps && counted.add(task.id() + " " + line + " " + progress.hint())) {
      work = progress.told() ? work.told() : work.hinted();
    }
    works.put(task, work.playing(line, progress.right()));
  }
}
