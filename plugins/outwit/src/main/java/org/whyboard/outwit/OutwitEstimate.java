package org.whyboard.outwit;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Position;
import org.whyboard.rules.Region;
import org.whyboard.rules.Seat;

/**
 * Guesses how near a seat is to having every chip home. Looking more than one slide ahead for each
 * chip plays worse: it makes blocking look better than racing, and games end in draws.
 */
final class OutwitEstimate {
  private static final int OUTSIDE = 190;
  private static final int LINED_UP = 60;
  private static final int DISTANCE = 3;

  /** Low, because outside its corner the power chip is a backstop for the others. */
  private static final int POWER_OUTSIDE = 60;

  /** A cell on a corner's boundary, and the way out of the corner from it. */
  private record Door(Cell cell, Direction out) {}

  private final Region[] corners;
  private final Door[][] doors;
  private final Packing[] packings;
  private final int[][] distances;

  OutwitEstimate(Board board, Region[] corners) {
    this.corners = corners;
    doors = new Door[corners.length][];
    packings = new Packing[corners.length];
    distances = new int[corners.length][board.cells().size()];
    for (int seat = 0; seat < corners.length; seat++) {
      doors[seat] = doorsOf(corners[seat]);
      packings[seat] = new Packing(corners[seat], board.cells().size());
      for (Cell cell : board.cells()) {
        int nearest = Board.MAX_SIDE;
        for (Cell home : corners[seat].cells()) {
          nearest = Math.min(nearest, cell.distanceTo(home));
        }
        distances[seat][cell.index()] = nearest;
      }
    }
  }

  private static Door[] doorsOf(Region corner) {
    List<Door> doors = new ArrayList<>();
    for (Cell cell : corner.cells()) {
      for (Direction out : Direction.STRAIGHT) {
        Cell next = cell.next(out);
        if (next != null && !corner.contains(next)) {
          doors.add(new Door(cell, out));
        }
      }
    }
    return doors.toArray(new Door[0]);
  }

  int of(Position position, Seat seat) {
    int side = seat.index();
    int cost = 0;
    int filled = 0;
    int outside = 0;
    for (Cell cell : position.cellsOf(seat)) {
      if (corners[side].contains(cell)) {
        filled |= packings[side].bit(cell);
      } else {
        cost += position.pile(cell).top().isSpecial() ? POWER_OUTSIDE : OUTSIDE;
        cost += DISTANCE * distances[side][cell.index()];
        outside++;
      }
    }
    for (Door door : doors[side]) {
      cost -= isLinedUp(position, seat, door) ? LINED_UP : 0;
    }
    return -cost - packings[side].cost(filled, outside);
  }

  /** Returns whether one of the seat's regular chips can slide straight in at a door. */
  private static boolean isLinedUp(Position position, Seat seat, Door door) {
    Cell at = door.cell;
    while (at != null && position.isEmpty(at)) {
      at = at.next(door.out);
    }
    return at != null && at != door.cell && position.pile(at).top() == seat.plain();
  }
}
