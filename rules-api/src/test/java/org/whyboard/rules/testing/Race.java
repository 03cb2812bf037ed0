package org.whyboard.rules.testing;

import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Option;
import org.whyboard.rules.Position;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** A tiny game for testing the API: walk one square at a time to the far rank. */
public class Race implements Game {
  public static final Reason WALK = Reason.of("walk");
  public static final Reason WIN = Reason.of("win");
  public static final Option FILES = Option.number("files", 3, 1, 26);
  public static final Option PACE = Option.choice("pace", "slow", "quick");
  public static final Option HOLES = Option.cells("holes");

  /** The game as a later release might have it. */
  public static class WithPreset extends Race {
    @Override
    public List<Preset> presets() {
      return List.of(new Preset("quick", "pace=quick"));
    }
  }

  @Override
  public String id() {
    return "race";
  }

  @Override
  public List<Option> options() {
    return List.of(FILES, PACE, HOLES);
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(RuleCard.Source.PUBLISHED, WALK, "up a1:u a6:d", "a1-a2")
        .with(RuleCard.Source.PUBLISHED, WIN, "up b5:u a6:d", "b5-b6")
        .with(RuleCard.Source.HOUSE, Reason.NO_MOVE, null);
  }

  protected void moves(Position position, Cell from, Moves moves) {
    for (Direction way : Direction.STRAIGHT) {
      Cell to = from.next(way);
      if (to != null && position.isEmpty(to) && way != position.toMove().forward().opposite()) {
        moves.allow(from, to);
      }
    }
    moves.denyOthers(Move.startingOn(from), WALK);
  }

  protected int fewestMovesToWin() {
    return 1;
  }

  protected void play(Move move, Turn turn) {
    turn.move(move.from(), move.to(), WALK);
    if (move.to().next(turn.seat().forward()) == null) {
      turn.win(List.of(turn.seat()), WIN);
    }
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(settings.number(FILES), 6)
            .seat("up", 0xFFFFFF, Direction.NORTH, 2)
            .seat("down", 0x000000, Direction.SOUTH, 2)
            .build();
    return new Rules() {
      @Override
      public Board board() {
        return board;
      }

      @Override
      public Position start() {
        return board.position("up a1:u a6:d");
      }

      @Override
      public void moves(Position position, Moves moves) {
        for (Cell from : position.cellsOf(position.toMove())) {
          Race.this.moves(position, from, moves);
        }
      }

      @Override
      public void play(Move move, Turn turn) {
        Race.this.play(move, turn);
      }

      @Override
      public void stuck(Turn turn) {
        turn.pass(Reason.NO_MOVE);
      }

      @Override
      public int fewestMovesToWin(Position position, Seat seat) {
        return Race.this.fewestMovesToWin();
      }
    };
  }
}
