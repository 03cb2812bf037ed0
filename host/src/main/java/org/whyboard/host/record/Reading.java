package org.whyboard.host.record;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * What came of reading one record.
 *
 * @param text the record as it was written
 * @param record its tree, or null if its game, options or set-up cannot be used
 * @param problems everything wrong with it, by line; with no record, the cause alone
 * @param missingGame the id of its game if that is not installed, "" if nothing tells which game it
 *     is, and otherwise null
 * @param guessed whether neither its tags nor the user named its game
 */
public record Reading(
    RecordText text,
    @Nullable GameRecord record,
    List<RecordProblem> problems,
    @Nullable String missingGame,
    boolean guessed) {

  /** Returns the reading of a record that could not be read for a reason outside its text. */
  public static Reading failed(RecordText text, Text cause) {
    return refused(text, text.line(), cause, null);
  }

  static Reading refused(RecordText text, int line, Text cause, @Nullable String missingGame) {
    return new Reading(text, null, List.of(new RecordProblem(line, cause)), missingGame, false);
  }

  Reading asGuessed() {
    return new Reading(text, record, problems, missingGame, true);
  }

  /** Returns how many moves of the main line were read, or -1 if there is no record. */
  public int plies() {
    return record == null ? -1 : record.root().end().ply();
  }

  /**
   * Returns the record, whatever problems its moves have.
   *
   * @throws InputException with the cause, if there is none
   */
  public GameRecord require() {
    if (record == null) {
      throw new InputException(problems.get(0).text());
    }
    return record;
  }

  /** Returns whether it could be read once somebody says which game it is. */
  public boolean needsGame() {
    return "".equals(missingGame);
  }

  /**
   * Returns the problem to show first, or null: the one that ends the main line, unless doubtful
   * text comes just before that move, and may be why it fails.
   */
  public @Nullable RecordProblem worstProblem() {
    RecordProblem end = mainLineProblem();
    if (end == null || end.move() == null) {
      return problems.isEmpty() ? null : problems.get(0);
    }
    int index = problems.indexOf(end);
    boolean doubtful = end.move().after().command(Notes.UNCHECKED.name()) != null;
    return doubtful && index > 0 ? problems.get(index - 1) : end;
  }

  @Nullable RecordProblem mainLineProblem() {
    return problems.stream()
        .filter(problem -> problem.move() != null && problem.move().inMainLine())
        .findFirst()
        .orElse(null);
  }
}
