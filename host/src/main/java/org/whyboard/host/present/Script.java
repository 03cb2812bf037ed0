package org.whyboard.host.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PRESENT;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.MarkText;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Sentences;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Turns a lesson's records into slides and activities, one position at a time.
 *
 * @param title what the document is called, for a record that has no title of its own
 * @param seen the variations that the class has asked for, which are not played to it again
 */
record Script(Lesson lesson, Text title, Set<Node> seen) {
  Script having(Node variation) {
    Set<Node> more = new HashSet<>(seen);
    more.add(variation);
    return new Script(lesson, title, more);
  }

  /** Returns whether the records were written to be taught from, and are not games to play on. */
  boolean isLesson() {
    return lesson.chapters().size() > 1
        || Lesson.isChapter(lesson.chapters().get(0).record().tags());
  }

  int chapterOf(Node node) {
    return lesson.chapters().indexOf(new Chapter(node.record()));
  }

  /**
   * In a plain game, a variation without a word on it is somebody's try, and not part of the story.
   */
  boolean tells(Node variation) {
    return isLesson() || isAnnotated(variation);
  }

  /** Returns the variations that are played after a move has been explained. */
  List<Node> variationsOf(Node node) {
    return alternatives(node).stream()
        .filter(other -> tells(other) && !seen.contains(other))
        .toList();
  }

  /** Returns the record's other moves in place of one that goes on with its line. */
  static List<Node> alternatives(Node node) {
    List<Node> moves = node.parent() == null ? List.of(node) : node.parent().children();
    return moves.get(0).equals(node) ? moves.subList(1, moves.size()) : List.of();
  }

  /** Returns the slides that lead up to a node and explain it. There may be none at a start. */
  List<Slide> explanation(Node node, State state) {
    List<Slide> slides = new ArrayList<>();
    if (node.parent() == null) {
      slides.addAll(titles(chapterOf(node), state));
    }
    State before = Objects.requireNonNullElse(state.previous(), state);
    slides.addAll(comments(ClassText.introduction(node), before, node.shapes(true)));
    List<Slide> comments = goalAt(node) == null ? remarks(node, state) : List.of();
    List<Slide> steps = Slide.steps(state);
    if (comments.isEmpty() && !steps.isEmpty()) {
      steps.add(steps.remove(steps.size() - 1).annotated(shapesAfter(node)));
    }
    slides.addAll(steps);
    if (node.command(Alliances.COMMAND) != null) {
      RecordedAlliances.describe(node)
          .forEach(pact -> slides.add(Slide.of(Voice.TURN, pact, state)));
    }
    slides.addAll(comments);
    return slides;
  }

  /** Returns what the class is given to do at a node: discussions, questions and a puzzle. */
  List<Activity> tasks(Node node, State state) {
    List<Activity> tasks = new ArrayList<>();
    for (String question : ClassText.of(LessonCommand.DISCUSS.at(node))) {
      tasks.add(
          new Activity.Still(
              Slide.of(Voice.DISCUSS, Text.verbatim(question), state)
                  .annotated(shapesAfter(node))));
    }
    Goal goal = goalAt(node);
    tasks.addAll(quizzes(node, goal == null));
    if (goal != null) {
      tasks.add(PuzzleAttempt.of(new Chapter(node.record()), goal));
    } else if (node.parent() == null && !node.shapes().isEmpty() && node.comment().isBlank()) {
      tasks.add(new Activity.Still(Slide.turn(state).annotated(node.shapes())));
    }
    return tasks;
  }

  static Slide opening(Node variation, State after) {
    Move move = requireNonNull(variation.move());
    State before = requireNonNull(after.previous());
    return Slide.of(Voice.VARIATION, PRESENT.text("variation", move), before)
        .showing(Scene.of(before, move.cells()));
  }

  static Slide resumption(Node node, State state) {
    Text seat = state.referee().name(requireNonNull(node.seat()));
    Text sentence = PRESENT.text("variation.back", seat, requireNonNull(node.move()));
    return Slide.of(Voice.TURN, sentence, state).withLastMove();
  }

  private List<Slide> titles(int index, State state) {
    Chapter chapter = lesson.chapters().get(index);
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

  /** The marks stand under the comment's first sentence, so that they cost no further click. */
  private static List<Slide> remarks(Node node, State state) {
    List<Slide> slides = comments(ClassText.comment(node), state, shapesAfter(node));
    List<Text> marks = MarkText.explained(node);
    if (marks.isEmpty()) {
      return slides;
    } else if (slides.isEmpty()) {
      Slide first =
          Slide.of(Voice.COMMENT, marks.get(0), state).showing(behind(state, shapesAfter(node)));
      return List.of(first.noting(marks.subList(1, marks.size())));
    }
    slides.set(0, slides.get(0).noting(marks));
    return slides;
  }

  /** An introduction's drawing goes with its words, if it has any. */
  private static List<Shape> shapesAfter(Node node) {
    return ClassText.introduction(node).isBlank() ? node.shapes() : node.shapes(false);
  }

  private static List<Slide> comments(String comment, State state, List<Shape> shapes) {
    List<Slide> slides = new ArrayList<>();
    Scene scene = behind(state, shapes);
    for (String sentence : Sentences.of(comment)) {
      slides.add(Slide.of(Voice.COMMENT, Text.verbatim(sentence), state).showing(scene));
    }
    return slides;
  }

  /** Returns the board for an author's words: with their drawing, or else with the last move. */
  private static Scene behind(State state, List<Shape> shapes) {
    return shapes.isEmpty()
        ? Scene.ofMove(state.position(), state.steps())
        : Scene.of(state.position()).annotated(shapes);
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
  private static @Nullable Goal goalAt(Node node) {
    return node.parent() == null ? new Chapter(node.record()).goal() : null;
  }

  /** Returns whether the line from a move on has anything to show besides its moves. */
  static boolean isAnnotated(Node first) {
    for (Node node = first; node != null; node = node.next()) {
      if (!(node.notes().introduction() + node.comment()).isBlank()
          || !LessonCommand.DISCUSS.at(node).isEmpty()
          || !StoredQuestions.written(node).isEmpty()
          || alternatives(node).stream().anyMatch(Script::isAnnotated)) {
        return true;
      }
    }
    return false;
  }
}
