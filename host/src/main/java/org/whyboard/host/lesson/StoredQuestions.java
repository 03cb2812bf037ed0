package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/**
 * Reads and writes the command {@code [%ask KIND MOVE CELL: wording]}, or with a rule for a move.
 */
public final class StoredQuestions {
  private static final String COMMAND = "ask";
  private static final Pattern LOOSE_DASH = Pattern.compile("\\h?\\p{Pd}\\h?");

  private StoredQuestions() {}

  /** Returns the questions at a node as they are written. */
  public static List<String> written(Node node) {
    return node.notes().commands(COMMAND);
  }

  public static void set(Node node, List<String> written) {
    node.setNotes(node.notes().withCommands(COMMAND, written));
  }

  public static List<Notes.Command> commands(Node node) {
    return node.notes().called(COMMAND);
  }

  /** Returns the questions at a node without those that cannot be asked. It runs the rules. */
  public static List<Question> usable(Node node) {
    List<Question> questions = new ArrayList<>();
    for (String written : written(node)) {
      try {
        questions.add(read(node, written));
      } catch (InputException e) {
        // LessonCheck reports it, and a class goes on without it.
      }
    }
    return questions;
  }

  /**
   * Reads one question about the position at a node. It runs the rules.
   *
   * @throws InputException if it cannot be asked
   */
  public static Question read(Node node, String written) {
    String[] parts = TypedText.oneLine(ClassText.of(written)).split(":", 2);
    List<String> words =
        new ArrayList<>(TypedText.words(LOOSE_DASH.matcher(parts[0]).replaceAll("-")));
    Question.Kind kind = kind(words.isEmpty() ? "" : words.remove(0));
    String wording = parts.length > 1 ? parts[1].strip() : "";
    Referee referee = node.record().referee();
    Board board = referee.board();
    Move next = node.nextMove();
    if (kind == Question.Kind.MOVE && words.size() == 1) {
      Reason rule = Reason.of(words.get(0).toLowerCase(Locale.ROOT));
      if (GoalText.isRule(referee, rule)) {
        return RuleQuestion.stored(node.replay(), rule, next, wording);
      }
    }
    Cell cell = null;
    if (kind == Question.Kind.OWNER && !words.isEmpty()) {
      String last = words.get(words.size() - 1);
      if (words.size() > 1 || (isCell(board, last) && !isPlacing(node, board.cell(last)))) {
        cell = board.cell(words.remove(words.size() - 1));
      }
    }
    List<Cell> path =
        words.isEmpty()
            ? node.nextPath(LESSON.text("ask.no-move"))
            : board.path(String.join(" ", words));
    boolean leavesChoice = kind == Question.Kind.CHOOSE || kind == Question.Kind.COUNT;
    if (leavesChoice && next != null && MovePaths.travel(next).equals(path)) {
      // The reveal makes the choice that the line goes on with.
      path = next.cells();
    }
    return Question.of(kind, node.replay(), path, cell, wording);
  }

  /** A lone cell is the move if a piece can be placed there, and else the cell asked about. */
  private static boolean isPlacing(Node node, Cell cell) {
    return node.replay().moves().contains(Move.placing(cell));
  }

  /** Returns the stored form of a question with its author's wording, which may be blank. */
  public static String write(Question question, String wording) {
    String words = TypedText.oneLine(wording);
    return question.kind().id() + " " + question.stored() + (words.isEmpty() ? "" : ": " + words);
  }

  private static boolean isCell(Board board, String word) {
    return board.cells().stream().anyMatch(cell -> cell.name().equalsIgnoreCase(word));
  }

  private static Question.Kind kind(String word) {
    List<String> ids = Stream.of(Question.Kind.values()).map(Question.Kind::id).toList();
    int index = ids.indexOf(word.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw LESSON.error("ask.kind", word, ids);
    }
    return Question.Kind.values()[index];
  }
}
