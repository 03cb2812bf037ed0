package org.whyboard.host.record;

import static org.whyboard.host.text.Messages.RECORD;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Text;

/**
 * Something wrong in a record's text.
 *
 * @param line the line of the file, from 1
 * @param text a sentence that gives the cause
 * @param move the move at fault, or null if none is
 */
public record RecordProblem(int line, Text text, @Nullable BadMove move) {

  /**
   * A written move that cannot be played.
   *
   * @param after the node from which it was tried
   * @param number its move number, such as "3." or "3..."
   * @param written the move as it was typed
   * @param refusal the broken rule, or null if the text is not a move on this board
   * @param inMainLine whether it ends the main line, and not a variation
   */
  public record BadMove(
      Node after, String number, String written, @Nullable Refusal refusal, boolean inMainLine) {

    public String numbered() {
      return number + " " + excerpt(written);
    }
  }

  RecordProblem(int line, Text text) {
    this(line, text, null);
  }

  /** Shortens somebody's text, for quoting in a message. */
  static String excerpt(String text) {
    String line = text.strip().lines().findFirst().orElse("");
    return line.length() <= 40 ? line : line.substring(0, 40) + "…";
  }

  /** Returns the ply of the move at fault, from 1, or null. */
  public @Nullable Integer ply() {
    return move == null ? null : move.after.ply() + 1;
  }

  /** Returns the id of the broken rule, or null. */
  public @Nullable String rule() {
    return move == null || move.refusal == null ? null : move.refusal.reason().id();
  }

  /** Returns the cause together with its line, ply and rule. */
  public Text describe() {
    if (move == null) {
      return RECORD.text("problem.at", line, text);
    }
    int ply = move.after.ply() + 1;
    if (move.refusal == null) {
      return RECORD.text("problem.unreadable", line, ply, text);
    }
    Text rule = move.after.record().referee().name(move.refusal.reason());
    return RECORD.text("problem.illegal", line, ply, excerpt(move.written), rule, text);
  }
}
