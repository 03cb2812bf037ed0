package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Prose;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.task.Job;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Turns a lesson's records into activities, one position at a time.
 *
 * @param cancel stops the puzzles' searches
 */
record Script(Lesson lesson, Job cancel) {
  Chapter chapter(int index) {
    return lesson.chapters().get(index);
  }

  /** Returns what happens at a node, in order: at least one thing. */
  List<Activity> at(int chapterIndex, Node node) {
    Chapter chapter = chapter(chapterIndex);
    State state = node.state();
    boolean start = node.parent() == null;
    Goal goal = start ? goalOf(chapter) : null;
    List<Overlay> shapes = shapes(node);
    List<Slide> slides = new ArrayList<>();
    if (start) {
      slides.addAll(titles(chapterIndex, state));
    }
    slides.addAll(comments(node.notes().introduction(), previousOr(state), List.of()));
    List<Slide> comments = goal == null ? comments(node.comment(), state, shapes) : List.of();
    List<Slide> steps = Slide.steps(state);
    if (comments.isEmpty() && !steps.isEmpty()) {
      steps.add(steps.remove(steps.size() - 1).with(shapes));
    }
    slides.addAll(steps);
    if (node.command(Alliances.COMMAND) != null) {
      RecordedAlliances.describe(node)
          .forEach(pact -> slides.add(Slide.of(Voice.TURN, pact, state)));
    }
    slides.addAll(comments);
    for (String question : Prose.DISCUSS.at(node)) {
      slides.add(Slide.of(Voice.DISCUSS, Text.verbatim(question), state).with(shapes));
    }
    List<Activity> activities = new ArrayList<>();
    slides.forEach(slide -> activities.add(new Activity.Still(slide)));
    activities.addAll(quizzes(node, goal == null));
    if (goal != null) {
      Puzzle puzzle = new Puzzle(goal, cancel);
      activities.add(Solving.of(new Solving.Task(puzzle, chapter.hints(), node.comment(), shapes)));
    }
    if (activities.isEmpty()
        || (start && goal == null && !shapes.isEmpty() && comments.isEmpty())) {
      activities.add(new Activity.Still(Slide.turn(state).with(shapes)));
    }
    return List.copyOf(activities);
  }

  private static State previousOr(State state) {
    return Objects.requireNonNullElse(state.previous(), state);
  }

  private List<Slide> titles(int index, State state) {
    Chapter chapter = chapter(index);
    List<Slide> titles = new ArrayList<>();
    boolean named = chapter.record().tag(Lesson.TAG) != null;
    if (index == 0 && named && (!chapter.isPuzzle() || !lesson.aims().isEmpty())) {
      Slide title = Slide.of(Voice.TITLE, Text.verbatim(lesson.title()), state);
      titles.add(title.noting(lesson.aims().stream().map(Text::verbatim).toList()));
    }
    boolean repeats = !titles.isEmpty() && chapter.title().equals(lesson.title());
    if (!chapter.isPuzzle() && !repeats && (index > 0 || !chapter.title().isEmpty())) {
      titles.add(
          Slide.of(named || index > 0 ? Voice.CHAPTER : Voice.GAME, chapter.name(index), state));
    }
    return titles;
  }

  private static List<Slide> comments(String comment, State state, List<Overlay> shapes) {
    List<Slide> slides = new ArrayList<>();
    for (String sentence : Sentences.of(comment)) {
      Slide slide = Slide.of(Voice.COMMENT, Text.verbatim(sentence), state);
      slides.add(shapes.isEmpty() ? slide.withLastMove() : slide.with(shapes));
    }
    return slides;
  }

  private static List<Overlay> shapes(Node node) {
    return node.shapes().stream().map(Script::drawn).toList();
  }

  private static Overlay drawn(Shape shape) {
    return new Overlay.Drawn(Overlay.Pen.valueOf(shape.colour().name()), shape.from(), shape.to());
  }

  private static List<Activity> quizzes(Node node, boolean lineFollows) {
    List<Question> questions = StoredQuestions.usable(node);
    Node next = lineFollows ? node.next() : null;
    List<Activity> quizzes = new ArrayList<>();
    for (Question question : questions) {
      boolean last = quizzes.size() == questions.size() - 1;
      boolean playedNext =
          next != null && question.path().equals(requireNonNull(next.move()).cells());
      quizzes.add(Quiz.of(question, !(last && playedNext)));
    }
    return quizzes;
  }

  /** A chapter whose goal cannot be read is shown as an ordinary one. */
  private static @Nullable Goal goalOf(Chapter chapter) {
    try {
      return chapter.goal();
    } catch (InputException e) {
      return null;
    }
  }

  /** Returns the teacher's notes at a node, and whatever there had to be left out. */
  List<Text> notes(int chapterIndex, Node node) {
    List<Text> notes = new ArrayList<>();
    Prose.NOTE.at(node).forEach(note -> notes.add(Text.verbatim(note)));
    notes.addAll(chapter(chapterIndex).problemsAt(node));
    return notes;
  }

  /** Returns whether the line after a node is worth showing to a class that has solved it. */
  static boolean isAnnotated(Node start) {
    for (Node node = start.next(); node != null; node = node.next()) {
      if (!node.comment().isBlank()
          || !Prose.DISCUSS.at(node).isEmpty()
          || !StoredQuestions.written(node).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
