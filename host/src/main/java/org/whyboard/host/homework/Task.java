package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.HOMEWORK;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.present.TaskPlace;
import org.whyboard.host.record.Node;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** One question or puzzle of a lesson. Making one runs the rules. */
public final class Task {
  private final String id;
  private final int chapter;
  private final TaskPlace place;
  private final @Nullable Question question;
  private final @Nullable Goal goal;

  /** The question as it is stored, with its move spelled out and its author's words. */
  private final String stored;

  /** Its rules, its position and what is asked, in any language. */
  private final String identity;

  private Task(
      String id,
      int chapter,
      TaskPlace place,
      @Nullable Question question,
      @Nullable Goal goal,
      String stored) {
    this.id = id;
    this.chapter = chapter;
    this.place = place;
    this.question = question;
    this.goal = goal;
    this.stored = stored;
    State state = state();
    String asked =
        question == null ? stored : StoredQuestions.write(question, "") + " " + question.input();
    identity =
        String.join(
            "\n",
            state.referee().gameId(),
            state.referee().settings().toString(),
            state.position().toString(),
            asked);
  }

  static Task of(String id, int chapter, TaskPlace place) {
    Node node = place.node();
    if (place.index() == TaskPlace.PUZZLE) {
      return puzzle(id, chapter, node, requireNonNull(new Chapter(node.record()).goal()));
    }
    int usable = 0;
    for (String written : StoredQuestions.written(node)) {
      try {
        Question question = StoredQuestions.read(node, written);
        if (usable++ == place.index()) {
          return asking(id, chapter, place, question, written);
        }
      } catch (InputException e) {
        // The slides go on without it, and do not count it.
      }
    }
    throw new IllegalArgumentException("No such question: " + place);
  }

  static Task puzzle(String id, int chapter, Node root, Goal goal) {
    TaskPlace place = new TaskPlace(root, TaskPlace.PUZZLE, false);
    return new Task(id, chapter, place, null, goal, goal.toString());
  }

  static Task asking(String id, int chapter, TaskPlace place, Question first, String written) {
    String[] parts = ClassText.of(written).split(":", 2);
    String stored = StoredQuestions.write(first, parts.length > 1 ? parts[1] : "");
    Question question = place.followUp() ? first.followUp() : first;
    if (question == null) {
      throw HOMEWORK.error("fault.no-question");
    }
    return new Task(id, chapter, place, question, null, stored);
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
    return place.node();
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
    boolean why =
        question.kind() == Question.Kind.STOP && question.input() != Question.Input.SQUARE;
    return why ? HOMEWORK.text("label.why") : question.label();
  }

  /** Returns the question or the goal in words. */
  Text prompt() {
    return question == null ? goal().text() : question.prompt();
  }

  /** Says what help a pupil has had with it. */
  List<Text> help(TaskWork work) {
    List<Text> sentences = new ArrayList<>();
    if (work.hints() > 0) {
      sentences.add(HOMEWORK.text("help.hints", work.hints()));
    }
    if (work.shown() > 0) {
      sentences.add(HOMEWORK.text(isPuzzle() ? "help.moves" : "help.answer", work.shown()));
    }
    return sentences;
  }

  TaskPlace place() {
    return place;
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

  String identity() {
    return identity;
  }

  String checksum() {
    return checksum(List.of(identity));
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
