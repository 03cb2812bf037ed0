package org.whyboard.rules.kit;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Option;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.State;
import org.whyboard.rules.Turn;

/**
 * Checks that the rules allow the same moves whether or not {@link Moves#isAsked}. A referee never
 * shows what was allowed while it asked why not, so this stands between the two and listens.
 */
final class AskingCheck {
  private final Referee referee;

  /** What was allowed last, by whether somebody was asking. */
  private final Map<Boolean, Set<Move>> heard = new HashMap<>();

  AskingCheck(Game game, String options) {
    this.referee = Referee.of(new OverheardGame(game), options);
  }

  void check(State state, Consumer<Fault> faults) {
    State twin = state.moveCount() == 0 ? null : twin(state);
    if (twin == null || twin.moveCount() == 0) {
      return;
    }
    Cell cell = twin.move(0).from();
    heard.remove(true);
    twin.whyNot(List.of(cell, cell));
    Set<Move> silent = heard.getOrDefault(false, Set.of());
    Set<Move> asked = heard.getOrDefault(true, silent);
    for (Set<Move> allowed : List.of(silent, asked)) {
      for (Move move : allowed) {
        if (silent.contains(move) != asked.contains(move)) {
          faults.accept(Fault.once("asking", move, asked.contains(move)));
        }
      }
    }
  }

  /** Plays the same game under the referee that is overheard. */
  private State twin(State state) {
    State twin = referee.start();
    for (State played : FaultyGame.upTo(state)) {
      twin = twin.attempt(referee.board().path(String.valueOf(played.lastMove()))).state();
    }
    return twin;
  }

  private final class OverheardGame implements Game {
    private final Game game;

    OverheardGame(Game game) {
      this.game = game;
    }

    @Override
    public String id() {
      return game.id();
    }

    @Override
    public List<Option> options() {
      return game.options();
    }

    @Override
    public Rules rules(Settings settings) {
      return new OverheardRules(game.rules(settings));
    }

    @Override
    public RuleCard card() {
      return RuleCard.empty();
    }
  }

  private final class OverheardRules implements Rules {
    private final Rules rules;

    OverheardRules(Rules rules) {
      this.rules = rules;
    }

    @Override
    public Board board() {
      return rules.board();
    }

    @Override
    public Position start() {
      return rules.start();
    }

    @Override
    public void moves(Position position, Moves moves) {
      rules.moves(position, moves);
      Set<Move> allowed = new LinkedHashSet<>();
      // Forbidding nothing is the one way to be shown every move.
      moves.forbid(
          move -> {
            allowed.add(move);
            return false;
          },
          Reason.NO_MOVE);
      heard.put(moves.isAsked(), allowed);
    }

    @Override
    public void play(Move move, Turn turn) {
      rules.play(move, turn);
    }

    @Override
    public void judge(Turn turn) {
      rules.judge(turn);
    }

    @Override
    public void stuck(Turn turn) {
      rules.stuck(turn);
    }
  }
}
