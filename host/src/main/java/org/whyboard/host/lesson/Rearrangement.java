package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * Makes a new position that shows a rule out of an old one. It turns and shifts the board, and
 * moves, adds and removes pieces, all blindly: a change stands only if the referee accepts the
 * position and the rule still shows.
 */
final class Rearrangement {
  private static final int TURNS = 24;
  private static final int CHANGES = 80;

  private record Draft(Position position, List<Cell> path) {}

  private final Position donor;
  private final Board board;
  private final SplittableRandom random;

  /** Takes a position from a real game, which lends its pieces where they stand. */
  Rearrangement(Position donor, SplittableRandom random) {
    this.donor = donor;
    this.board = donor.board();
    this.random = random;
  }

  Sighting of(Sighting original) {
    Sighting now = original;
    for (int i = 0; i < TURNS + CHANGES; i++) {
      Draft draft = new Draft(now.state().position(), now.trial().path());
      Draft changed = i < TURNS ? turned(draft) : changed(draft);
      State state =
          changed == null || changed.position.equals(draft.position)
              ? null
              : Sighting.start(now.state().referee(), changed.position);
      if (changed != null && state != null) {
        Sighting next = now.again(state, changed.path);
        // Looking for another refusal costs too much to do at every change.
        next = next == null && !now.isRefusal() ? now.again(state, random) : next;
        now = Objects.requireNonNullElse(next, now);
      }
    }
    return now;
  }

  /** Mirrors or shifts everything, and hands each seat's pieces on to another. */
  private @Nullable Draft turned(Draft draft) {
    boolean swap = board.files() == board.ranks() && random.nextBoolean();
    boolean flipFiles = random.nextBoolean();
    boolean flipRanks = random.nextBoolean();
    boolean shifts = random.nextInt(3) == 0;
    int right = shifts ? random.nextInt(5) - 2 : 0;
    int up = shifts ? random.nextInt(5) - 2 : 0;
    return mapped(
        draft,
        random.nextInt(board.seats().size()),
        cell -> {
          int file = swap ? cell.rank() : cell.file();
          int rank = swap ? cell.file() : cell.rank();
          return board.at(
              right + (flipFiles ? board.files() - 1 - file : file),
              up + (flipRanks ? board.ranks() - 1 - rank : rank));
        });
  }

  private @Nullable Draft mapped(Draft draft, int seatsOn, Function<Cell, @Nullable Cell> map) {
    Position old = draft.position;
    Position position = Position.empty(board).withToMove(later(old.toMove(), seatsOn));
    List<Cell> path = new ArrayList<>(draft.path);
    for (Cell cell : board.cells()) {
      if (old.isEmpty(cell) && !draft.path.contains(cell)) {
        continue;
      }
      Cell to = map.apply(cell);
      if (to == null || !to.isPlayable()) {
        return null;
      }
      List<Piece> pieces = new ArrayList<>();
      for (Piece piece : old.pile(cell).pieces()) {
        Seat seat = later(piece.seat(), seatsOn);
        pieces.add(piece.isSpecial() ? seat.special() : seat.plain());
      }
      position = pieces.isEmpty() ? position : position.with(to, Pile.of(pieces));
      for (int i = 0; i < path.size(); i++) {
        path.set(i, draft.path.get(i) == cell ? to : path.get(i));
      }
    }
    for (Seat seat : board.hasReserves() ? board.seats() : List.<Seat>of()) {
      position = position.withReserve(later(seat, seatsOn), old.reserve(seat));
    }
    return new Draft(position, path);
  }

  private static Seat later(Seat seat, int places) {
    return places == 0 ? seat : later(seat.next(), places - 1);
  }

  private @Nullable Draft changed(Draft draft) {
    Position position = draft.position;
    List<Cell> taken = board.cells().stream().filter(cell -> !position.isEmpty(cell)).toList();
    int choice = random.nextInt(10);
    if (choice < 3 || taken.isEmpty()) {
      return borrowed(draft);
    }
    Cell cell = Questions.pick(taken, random);
    if (choice == 3) {
      return board.isPlacingOnly() ? null : new Draft(position.with(cell, Pile.EMPTY), draft.path);
    }
    if (choice < 8 || draft.path.size() < 2) {
      return swapped(draft, cell, near(cell, position));
    }
    // Another piece takes the place where the move ends, and the mover aims at the gap it leaves.
    Cell end = draft.path.get(draft.path.size() - 1);
    return swapped(swapped(draft, cell, end), draft.path.get(0), near(cell, position));
  }

  /** Picks a cell in line with another; where pieces never move, one that is taken already. */
  private Cell near(Cell cell, Position position) {
    List<Cell> cells =
        board.cells().stream()
            .filter(to -> to == cell || cell.directionTo(to) != null)
            .filter(to -> to == cell || !(board.isPlacingOnly() && position.isEmpty(to)))
            .toList();
    return Questions.pick(cells, random);
  }

  private static Draft swapped(Draft draft, Cell one, Cell other) {
    Position old = draft.position;
    List<Cell> path = new ArrayList<>(draft.path);
    if (path.get(0) == one && !path.contains(other)) {
      path.set(0, other);
    }
    return new Draft(old.with(one, old.pile(other)).with(other, old.pile(one)), path);
  }

  private @Nullable Draft borrowed(Draft draft) {
    Position position = draft.position;
    List<Cell> free =
        board.cells().stream()
            .filter(cell -> position.isEmpty(cell) && !donor.isEmpty(cell))
            .filter(cell -> !draft.path.contains(cell))
            .filter(cell -> !board.isPlacingOnly() || Attempts.touches(cell, position))
            .toList();
    if (free.isEmpty()) {
      return null;
    }
    Cell cell = Questions.pick(free, random);
    Position more = position.with(cell, donor.pile(cell));
    boolean tooMany =
        donor.pile(cell).pieces().stream()
            .anyMatch(piece -> count(more, piece) > Math.max(1, count(donor, piece)));
    return tooMany ? null : new Draft(more, draft.path);
  }

  private static long count(Position position, Piece piece) {
    return position.board().cells().stream()
            .flatMap(cell -> position.pile(cell).pieces().stream())
            .filter(piece::equals)
            .count()
        + (piece.isSpecial() ? 0 : position.reserve(piece.seat()));
  }
}
