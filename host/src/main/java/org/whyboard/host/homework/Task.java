package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.HOMEWORK;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.present.Exercise;
import org.whyboard.host.record.Node;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** One question or puzzle of a lesson. Making one runs the rules. */
public final class Task {
  private final String id;
  private final int chapter;
  private final Exercise exercise;
  private final @Nullable Question question;
  private final @Nullable Goal goal;

  /** The question as it is stored, with its move spelled out and its author's words. */
  private final String stored;

  private final String checksum;

  private Task(
      String id,
      int chapter,
      Exercise exercise,
      @Nullable Question question,
      @Nullable Goal goal,
      String stored) {
    this.id = id;
    this.chapter = chapter;
    this.exercise = exercise;
    this.question = question;
    this.goal = goal;
    this.stored = stored;
    State state = state();
    String asked =
        question == null ? stored : StoredQuestions.write(question, "") + " " + question.input();
    checksum =
        checksum(
            List.of(
                state.referee().gameId(),
                state.referee().settings().toString(),
                state.position().toString(),
                asked));
  }

  static Task of(String id, int chapter, Exercise exercise) {
    Node node = exercise.node();
    if (exercise.index() == Exercise.PUZZLE) {
      return puzzle(id, chapter, node, requireNonNull(new Chapter(node.record()).goal()));
    }
    int usable = 0;
    for (String written : StoredQuestions.written(node)) {
      try {
        Question question = StoredQuestions.read(node, written);
        if (usable++ == exercise.index()) {
          return asking(id, chapter, exercise, question, written);
        }
      } catch (InputException e) {
        // The slides go on without it, and do not count it.
      }
    }
    throw new IllegalArgumentException("No such question: " + exercise);
  }

  static Task puzzle(String id, int chapter, Node root, Goal goal) {
    Exercise exercise = new Exercise(root, Exercise.PUZZLE, false);
    return new Task(id, chapter, exercise, null, goal, goal.toString());
  }

  static Task asking(String id, int chapter, Exercise exercise, Question first, String written) {
    String[] parts = ClassText.of(written).split(":", 2);
    String stored = StoredQuestions.write(first, parts.length > 1 ? parts[1] : "");
    Question question = exercise.followUp() ? first.followUp() : first;
    if (question == null) {
      throw HOMEWORK.error("fault.no-question");
    }
    return new Task(id, chapter, exercise, question, null, stored);
  }

  /** It tells apart what differs by accident or by a casual edit, and is no signature. */
  static String checksum(List<String> parts) {
    String digits = Integer.toString(String.join("\n", parts).hashCode() & 0xfffffff, 16);
    return "0".repeat(7 - digits.length()) + digits;
  }

  /** Returns its chapter's number and its own within that, such as "2.1". */
  public String id() {
    return id;
  }

  /** Returns its chapter, counted from 0. */
  public int chapter() {
    return chapter;
  }

  /** Returns where it is asked. */
  public Node node() {
    return exercise.node();
  }

  public boolean isPuzzle() {
    return goal != null;
  }

  /** Returns what it is called in a list, which gives no answer away. */
  public Text label() {
    if (question == null) {
      String title = new Chapter(node().record()).title();
      return title.isEmpty() ? HOMEWORK.text("label.puzzle") : HOMEWORK.text("label.named", title);
    }
    boolean why = question.kind() == Question.Kind.STOP && question.input() != Question.Input.SQUARE;
    return why ? HOMEWORK.text("label.why") : question.label();
  }

  /** Returns the question or the goal in words. */
  Text prompt() {
    return question == null ? goal().text() : question.prompt();
  }

  Exercise exercise() {
    return exercise;
  }

  Question question() {
    return requireNonNull(question);
  }

  Goal goal() {
    return requireNonNull(goal);
  }

  State state() {
    return question == null ? goal().start() : question.state();
  }

  /** Returns the question or the goal as a record stores it. */
  String stored() {
    return stored;
  }

  /** Returns what stands for its rules, its position and what is asked, in any language. */
  String checksum() {
    return checksum;
  }

  /** Returns whether the slides of a move tell its answer, by playing that very move. */
  boolean isGivenAwayBy(Node shown) {
    if (question == null) {
      return shown.record() == node().record() && shown.parent() != null;
    }
    State after = question.after();
    return after != null
        && node().equals(shown.parent())
        && requireNonNull(after.lastMove()).equals(shown.move());
  }
}
