package org.whyboard.host.computer;

import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/**
 * A computer player's move.
 *
 * @param line the move and the play that it expects to follow
 * @param score its side's estimated lead at the end of that line, where a piece is about 100
 * @param depth how many plies it looked ahead in every line: 0 for a move picked by chance
 */
public record ChosenMove(Line line, int score, int depth) {
  /** An expected line is shown this far, and a little further while moves are compulsory. */
  private static final int PLIES_SHOWN = 6;

  /** Cuts the far end off the line, which is a guess, and more than a class can follow. */
  ChosenMove shortened() {
    int round = line.start().referee().board().seats().size();
    // Among more than two seats, one compulsory move may follow another for many rounds.
    int further = round > 2 ? round : Branch.FOLLOW_UP;
    State end = line.start();
    for (State next : line.states()) {
      int shown = end.ply() - line.start().ply();
      if (shown >= PLIES_SHOWN + (end.compulsion() == null ? 0 : further)) {
        break;
      }
      end = next;
    }
    return new ChosenMove(new Line(line.start(), end), score, depth);
  }

  public Move move() {
    return line.moves().get(0);
  }
}
