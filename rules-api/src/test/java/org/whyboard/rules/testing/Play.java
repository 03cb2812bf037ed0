package org.whyboard.rules.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Plays games from their text forms. */
public final class Play {
  private Play() {}

  public static State from(Game game, String options, String position) {
    Referee referee = Referee.of(game, options);
    return referee.start(referee.board().position(position));
  }

  /** Plays moves separated by spaces, failing at the first that is refused. */
  public static State moves(State start, String moves) {
    State state = start;
    for (String move : moves.split(" ")) {
      List<Cell> path = state.referee().board().path(move);
      assertThat(state.whyNot(path)).as(move).isNull();
      state = state.play(state.matching(path).get(0));
    }
    return state;
  }

  public static Refusal refusal(State state, String attempt) {
    Refusal refusal = state.whyNot(state.referee().board().path(attempt));
    assertThat(refusal).as(attempt).isNotNull();
    return refusal;
  }

  public static List<String> rules(State state) {
    return state.steps().stream().map(step -> step.reason().id()).toList();
  }

  public static List<String> sentences(State state) {
    return state.steps().stream().map(step -> step.text().toString()).toList();
  }

  /** Returns the winners' ids, or null while the game goes on. */
  public static List<String> winners(State state) {
    return state.outcome() == null
        ? null
        : state.outcome().winners().stream().map(Seat::id).toList();
  }

  public static long perft(State state, int depth) {
    long count = depth == 1 ? state.moveCount() : 0;
    for (int i = 0; depth > 1 && i < state.moveCount(); i++) {
      count += perft(state.play(i), depth - 1);
    }
    return count;
  }
}
