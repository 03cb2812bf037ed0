package org.whyboard.rules.kit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;

/**
 * A game of one move, for comparing any move with any steps.
 *
 * @param piles where the pieces of Up and Down start, on a board of 5 by 5
 * @param move Up's move, in which {@code (b2)c3} is a hop to c3 that captures on b2, {@code +a1}
 *     places a piece, and {@code ?e5} chooses one
 * @param script calls of {@link Turn}, such as {@code move a1 a2; remove b2; move a2 a3 send}
 */
record OneMove(String piles, String move, String script) implements Game {
  private static final Reason GO = Reason.of("go");
  private static final Reason SEND = Reason.of("send");
  private static final Reason TOUCH = Reason.of("touch");
  private static final Reason OVER = Reason.of("over");
  private static final Map<String, Reason> NAMED = Map.of("send", SEND, "on", GO.worded("on"));

  @Override
  public String id() {
    return "one-move";
  }

  @Override
  public RuleCard card() {
    RuleCard card = RuleCard.empty();
    for (Reason reason : List.of(GO, SEND, TOUCH, OVER)) {
      card = card.with(RuleCard.Source.PUBLISHED, reason, null);
    }
    return card;
  }

  @Override
  public Rules rules(Settings settings) {
    Board board =
        Board.builder(5, 5)
            .stacking()
            .placing()
            .seat("up", 0xFFFFFF, Direction.NORTH, 9)
            .seat("down", 0x000000, Direction.SOUTH, 9)
            .build();
    return new Rules() {
      @Override
      public Board board() {
        return board;
      }

      @Override
      public Position start() {
        return board.position("up " + piles);
      }

      @Override
      public void moves(Position position, Moves moves) {
        if (position.toMove().index() == 0) {
          moves.allow(read(board));
          board.cells().forEach(cell -> moves.denyPlacing(cell, GO, null));
          board.cells().forEach(cell -> moves.denyOthers(Move.startingOn(cell), GO));
        }
      }

      @Override
      public void play(Move played, Turn turn) {
        for (String call : script.split("; ")) {
          carryOut(call.split(" "), board, turn);
        }
      }

      @Override
      public void stuck(Turn turn) {
        turn.draw(OVER);
      }
    };
  }

  private Move read(Board board) {
    String[] hops = move.split("-");
    Cell first = board.cell(hops[0].replace("+", ""));
    Move soFar = move.startsWith("+") ? Move.placing(first) : Move.startingOn(first);
    for (int i = 1; i < hops.length; i++) {
      if (hops[i].startsWith("?")) {
        soFar = soFar.thenChoose(board.cell(hops[i].substring(1)));
        continue;
      }
      String[] cells = hops[i].split("[()]");
      Cell landing = board.cell(cells[cells.length - 1]);
      soFar =
          cells.length == 1
              ? soFar.then(landing)
              : soFar.thenCapture(board.cell(cells[1]), landing);
    }
    return soFar;
  }

  private static void carryOut(String[] call, Board board, Turn turn) {
    Cell cell = board.cell(call[1]);
    Reason way = NAMED.getOrDefault(call[call.length - 1], GO);
    switch (call[0]) {
      case "move" -> turn.move(cell, board.cell(call[2]), way);
      case "count" -> turn.move(cell, board.cell(call[2]), GO.with("count", call[2]));
      case "place" -> turn.place(cell, turn.seat().plain(), TOUCH);
      case "tuck" -> turn.tuck(cell, board.cell(call[2]), way);
      case "jump" -> turn.jump(cell, board.cell(call[2]), board.cell(call[3]), way);
      case "remove" -> turn.remove(cell, TOUCH);
      case "flip" -> turn.change(cell, turn.pile(cell).owner().next().plain(), TOUCH);
      case "note" -> turn.note(cell, TOUCH);
      case "stop" -> turn.stop(cell, Direction.valueOf(call[2].toUpperCase(Locale.ROOT)), TOUCH);
      default -> throw new IllegalArgumentException(call[0]);
    }
  }
}
