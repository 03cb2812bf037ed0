package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.HOMEWORK;

import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Writes an answer, or a line of a puzzle, as one short word that is the same in any language. */
public final class Tries {
  private static final int RADIX = 36;

  private Tries() {}

  static String write(Answer answer) {
    return answer instanceof Answer.Choice choice ? choice.id() : MovePaths.write(cells(answer));
  }

  static List<Cell> cells(Answer answer) {
    if (answer instanceof Answer.Square square) {
      return List.of(square.cell());
    }
    return answer instanceof Answer.Played played ? played.path() : List.of();
  }

  /** Throws an InputException if the word is no answer to this question, right or wrong. */
  static Answer answer(Question question, String word) {
    Board board = question.state().referee().board();
    return switch (question.input()) {
      case SQUARE -> new Answer.Square(board.cell(word));
      case MOVE -> new Answer.Played(Stream.of(word.split("-", -1)).map(board::cell).toList());
      case CHOICE ->
          question.choices().stream()
              .filter(choice -> choice.id().equals(word))
              .findFirst()
              .orElseThrow(() -> HOMEWORK.error("fault.choice", word));
    };
  }

  /** Returns an answer as a reader knows it. */
  static Text say(Answer answer) {
    return answer instanceof Answer.Choice choice ? choice.label() : Text.verbatim(write(answer));
  }

  /** Writes the moves from a record's start by their places among the legal ones. */
  public static String write(State end) {
    StringBuilder line = new StringBuilder();
    for (State at = end; at.ply() > 0; at = requireNonNull(at.previous())) {
      State before = requireNonNull(at.previous());
      String digits = Integer.toString(before.moves().indexOf(at.lastMove()), RADIX);
      line.insert(0, "0".repeat(width(before) - digits.length()) + digits);
    }
    return line.toString();
  }

  /** Plays a line. Throws an InputException if the word is none. */
  static State line(State start, String word) {
    State state = start;
    for (int at = 0; at < word.length(); ) {
      String digits = word.substring(at, Math.min(word.length(), at + width(state)));
      if (!digits.matches("[0-9a-z]+") || Integer.parseInt(digits, RADIX) >= state.moveCount()) {
        throw HOMEWORK.error("fault.choice", word);
      }
      at += digits.length();
      state = state.play(Integer.parseInt(digits, RADIX));
    }
    return state;
  }

  private static int width(State state) {
    return Integer.toString(Math.max(0, state.moveCount() - 1), RADIX).length();
  }
}
