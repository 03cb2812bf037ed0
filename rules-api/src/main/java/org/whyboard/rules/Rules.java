package org.whyboard.rules;

/**
 * One game under one set of options. Only a {@link Referee} calls these methods, from many threads
 * at once, so an implementation keeps no changing state and gives the same answer every time.
 */
public interface Rules {
  /** Returns the board: the same object on every call. */
  Board board();

  /** Returns the position in which a game starts. */
  Position start();

  /** Allows each move of the seat to move, and says why the others are denied. */
  void moves(Position position, Moves moves);

  /** Carries out a move that {@link #moves} allowed. */
  void play(Move move, Turn turn);

  /**
   * Ends the game if the pieces stand so that it is over. Called after every move, and once for a
   * set-up position as if the previous seat had just moved.
   */
  default void judge(Turn turn) {}

  /** Passes or ends the game, because {@link Turn#seat} is next and has no move. */
  void stuck(Turn turn);

  /**
   * Returns after how many moves, by all seats together, a game ends at the latest: 0 for never.
   */
  default int moveLimit() {
    return 0;
  }

  /** Wins or draws a game that has reached its {@link #moveLimit} undecided. */
  default void judgeAtLimit(Turn turn) {}

  /**
   * Counts what the players keep an eye on, to be shown beside the board. The position may be one
   * from the middle of a move.
   */
  default void score(Position position, Scores scores) {}

  /**
   * Returns whether a capture counts by what it takes, and not by the way that it goes. One that
   * goes straight on may then be written or tapped with any cell between two of its victims, so
   * {@link #moves} allows just one of them, though {@link #play} may be given any. And a shortened
   * capture that fits several routes is not ambiguous if they all lead to the same position.
   */
  default boolean equatesRoutes() {
    return false;
  }

  /** Reports what makes a set-up impossible, beyond having more pieces than the set. */
  default void check(Position position, Problems problems) {}

  /** Returns whether the rules make two different seats win and lose together. */
  default boolean arePartners(Seat one, Seat other) {
    return false;
  }

  /**
   * Guesses how well a seat stands, for the computer player, which compares the seats' numbers.
   * More is better, and an ordinary piece is worth about 100. The default counts piles.
   */
  default int estimate(Position position, Seat seat) {
    return 100 * position.countOf(seat);
  }

  /**
   * Returns how many more moves of its own a seat needs at least before it can win, whatever
   * anybody plays. Proofs skip the lines that are too short for that, so a number that is too high
   * hides wins. The default, 0, is always right.
   */
  default int fewestMovesToWin(Position position, Seat seat) {
    return 0;
  }
}
