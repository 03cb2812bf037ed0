package org.whyboard.host.computer;

import org.whyboard.rules.Move;

/**
 * A computer player's move.
 *
 * @param line the move and the play that it expects to follow
 * @param score its side's estimated lead at the end of that line, where a piece is about 100
 * @param depth how many plies it looked ahead in every line: 0 for a move picked by chance
 */
public record ChosenMove(Line line, int score, int depth) {
  public Move move() {
    return line.moves().get(0);
  }
}
