package org.whyboard.rules.testing;

import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.BoardBuilder;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/** A tiny game for testing the API: place four pieces, then slide. A full line takes a piece. */
public class Mills implements Game, Rules {
  public static final Reason PLACE = Reason.of("place");
  public static final Reason SLIDE = Reason.of("slide");
  public static final Reason TAKE = Reason.of("take");
  public static final Reason WIN = Reason.of("win");

  private final Board board;

  public Mills() {
    this(points().reserves());
  }

  public Mills(BoardBuilder plan) {
    board = plan.build();
  }

  /** Nine points, two apart, joined along ranks and files. */
  public static BoardBuilder points() {
    return Board.builder(5, 5)
        .only("a1 c1 e1 a3 c3 e3 a5 c5 e5")
        .lines("a1 c1 e1", "a3 c3 e3", "a5 c5 e5", "a1 a3 a5", "c1 c3 c5", "e1 e3 e5")
        .withoutSpecialPieces()
        .seat("white", 0xFFFFFF, Seat.Symbol.CROSS, 4)
        .seat("black", 0x000000, Seat.Symbol.RING, 4);
  }

  @Override
  public String id() {
    return "mills";
  }

  @Override
  public RuleCard card() {
    return RuleCard.empty()
        .with(RuleCard.Source.PUBLISHED, PLACE, "white reserve:w4,b4", "a1")
        .with(RuleCard.Source.PUBLISHED, SLIDE, "white a1:w c1:w c5:w a5:b e3:b e5:b", "a1-a3")
        .with(RuleCard.Source.PUBLISHED, TAKE, "white a1:w c1:w a5:b reserve:w2,b3", "e1xa5")
        .with(RuleCard.Source.PUBLISHED, WIN, "white a1:w c1:w a5:b reserve:w2,b2", "e1xa5");
  }

  @Override
  public Rules rules(Settings settings) {
    return this;
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public Position start() {
    return board.position("white reserve:w4,b4");
  }

  @Override
  public void moves(Position position, Moves moves) {
    boolean placing = position.reserve(position.toMove()) > 0;
    for (Cell cell : board.cells()) {
      if (position.isEmpty(cell) && placing) {
        arrive(position, Move.placing(cell), moves);
      } else if (position.isEmpty(cell)) {
        moves.denyPlacing(cell, SLIDE.worded("placed"), null);
      }
    }
    for (Cell from : position.cellsOf(position.toMove())) {
      moves.denyOthers(Move.startingOn(from), placing ? PLACE : SLIDE);
      for (Direction way : Direction.STRAIGHT) {
        Cell to = from.next(way);
        if (!placing && to != null && position.isEmpty(to)) {
          arrive(position, Move.startingOn(from).then(to), moves);
        }
      }
    }
  }

  private void arrive(Position position, Move move, Moves moves) {
    Seat other = position.toMove().next();
    if (line(position, move) == null || position.countOf(other) == 0) {
      moves.allow(move);
    } else {
      position.cellsOf(other).forEach(victim -> moves.allow(move.thenChoose(victim)));
      explainChoice(move, moves);
    }
  }

  protected void explainChoice(Move soFar, Moves moves) {
    moves.denyEnding(soFar, TAKE, null);
    moves.denyOthers(soFar, TAKE.worded("wrong"));
  }

  private List<Cell> line(Position before, Move move) {
    Seat seat = before.toMove();
    for (List<Cell> line : board.lines()) {
      long others =
          line.stream()
              .filter(cell -> cell != move.from() && before.pile(cell).isOwnedBy(seat))
              .count();
      if (line.contains(move.to()) && others == 2) {
        return line;
      }
    }
    return null;
  }

  @Override
  public void play(Move move, Turn turn) {
    travel(move, turn);
    for (Cell victim : move.chosen()) {
      turn.remove(victim, TAKE.with("line", line(turn.before(), move)));
    }
  }

  protected void travel(Move move, Turn turn) {
    if (move.isPlacing()) {
      turn.place(move.to(), turn.seat().plain(), PLACE);
    } else {
      turn.move(move.from(), move.to(), SLIDE);
    }
  }

  @Override
  public void judge(Turn turn) {
    Seat other = turn.seat().next();
    int left = turn.position().countOf(other) + turn.position().reserve(other);
    if (left < 3) {
      turn.win(List.of(turn.seat()), WIN.with("left", left).with("loser", other));
    }
  }

  @Override
  public void stuck(Turn turn) {
    turn.win(List.of(turn.seat().next()), WIN.worded("blocked"));
  }

  @Override
  public void score(Position position, Scores scores) {
    scores.count("in-hand", position::reserve);
  }
}
