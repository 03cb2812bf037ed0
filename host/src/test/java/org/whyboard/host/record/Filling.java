package org.whyboard.host.record;

import java.util.List;
import org.whyboard.host.record.GameLookup.Claim;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.BoardBuilder;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** A pupil's placing game: squares with letters or numbers, and marks that may or may not move. */
record Filling(boolean numbered, boolean moving) implements Game, GameLookup {
  private static final Reason PLACE = Reason.of("place");

  @Override
  public String id() {
    return "filling";
  }

  @Override
  public Rules rules(Settings settings) {
    BoardBuilder plan =
        Board.builder(4, 4).seat("x", 0, Seat.Symbol.CROSS, 16).seat("o", 0, Seat.Symbol.RING, 16);
    plan = numbered ? plan.numbered() : plan;
    return new Play((moving ? plan.placing() : plan.placingOnly()).build());
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty();
  }

  private record Play(Board board) implements Rules {
    @Override
    public Position start() {
      return Position.empty(board);
    }

    @Override
    public void moves(Position position, Moves moves) {
      for (Cell cell : board.cells().stream().filter(position::isEmpty).toList()) {
        moves.allowPlacing(cell);
        if (!board.isPlacingOnly()) {
          position
              .cellsOf(position.toMove())
              .forEach(from -> moves.allow(Move.startingOn(from).then(cell)));
        }
      }
    }

    @Override
    public void play(Move move, Turn turn) {
      if (move.isPlacing()) {
        turn.place(move.to(), turn.seat().plain(), PLACE);
      } else {
        turn.move(move.from(), move.to(), PLACE);
      }
    }

    @Override
    public void judge(Turn turn) {}

    @Override
    public void stuck(Turn turn) {
      turn.draw(PLACE);
    }
  }

  @Override
  public Game game(String id) {
    return this;
  }

  @Override
  public List<String> ids() {
    return List.of(id());
  }

  @Override
  public List<String> otherNames(String id) {
    return List.of();
  }

  @Override
  public List<Claim> onOffer() {
    return List.of();
  }

  @Override
  public List<FalseClaim> falseClaims(GameRecord record, Job job) {
    return List.of();
  }

  @Override
  public <T> T call(Game game, Job.Work<T> work) {
    return TestGames.games().call(game, work);
  }
}
