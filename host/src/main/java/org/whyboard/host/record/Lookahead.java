package org.whyboard.host.record;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Token.Kind;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;

/** Works out which capture a shortened one means, from the moves that follow it. */
final class Lookahead {
  private static final int MAX_PLIES = 400;
  private static final int MAX_GUESSES = 64;

  private record Guess(Move first, State state) {}

  private Lookahead() {}

  /**
   * Returns the move that lets the line go on furthest, or null if several do equally well. Moves
   * that come to the same position count as one.
   */
  static @Nullable Move choose(State state, List<Move> candidates, List<Token> following) {
    List<Guess> guesses = new ArrayList<>();
    candidates.forEach(move -> guesses.add(new Guess(move, state.play(move))));
    List<Guess> alive = distinct(guesses);
    int depth = 0;
    int plies = 0;
    for (Token token : following) {
      depth += token.is(Kind.OPEN) ? 1 : token.is(Kind.CLOSE) ? -1 : 0;
      if (depth < 0 || plies == MAX_PLIES || alive.isEmpty() || agree(alive)) {
        break;
      }
      if (depth == 0 && token.is(Kind.MOVE)) {
        alive = advance(alive, token.text());
        plies++;
      }
    }
    return !alive.isEmpty() && agree(alive) ? alive.get(0).first : null;
  }

  private static boolean agree(List<Guess> guesses) {
    return guesses.stream().allMatch(guess -> guess.first.equals(guesses.get(0).first));
  }

  private static List<Guess> advance(List<Guess> guesses, String written) {
    List<Cell> path;
    try {
      path = guesses.get(0).state.referee().board().path(written);
    } catch (InputException e) {
      return List.of();
    }
    List<Guess> next = new ArrayList<>();
    for (Guess guess : guesses) {
      State state = GameRecord.playable(guess.state);
      state.matching(path).forEach(move -> next.add(new Guess(guess.first, state.play(move))));
    }
    return next.size() > MAX_GUESSES ? List.of() : distinct(next);
  }

  private static List<Guess> distinct(List<Guess> guesses) {
    Map<Position, Guess> seen = new HashMap<>();
    return guesses.stream().filter(g -> seen.putIfAbsent(g.state.position(), g) == null).toList();
  }
}
