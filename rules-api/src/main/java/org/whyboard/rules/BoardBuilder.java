package org.whyboard.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a {@link Board}. A variant can take its base game's builder and add to it. */
public final class BoardBuilder {
  final int files;
  Look look = Look.of(0xB58863, 0xF0D9B5, 0x4A3424);
  boolean numbered;
  boolean stacking;

  private final int ranks;
  private final Map<String, SeatPlan> seats = new LinkedHashMap<>();
  private final Map<String, RegionPlan> regions = new LinkedHashMap<>();
  private boolean checkered;

  private record SeatPlan(String id, int colour, Direction forward, int pieces) {}

  private record RegionPlan(String id, Region.Style style, @Nullable String seat, String cells) {}

  BoardBuilder(int files, int ranks) {
    if (Math.min(files, ranks) < 1 || Math.max(files, ranks) > Board.MAX_SIDE) {
      throw new IllegalArgumentException("A board has 1 to 26 files and 1 to 26 ranks");
    }
    this.files = files;
    this.ranks = ranks;
  }

  /** Plays only on the cells of {@code a1}'s colour. */
  public BoardBuilder checkered() {
    checkered = true;
    return this;
  }

  /** Names the playable cells 1, 2, 3 and so on, from the top left as a page is read. */
  public BoardBuilder numbered() {
    numbered = true;
    return this;
  }

  /** Lets a set-up have several pieces on a cell. */
  public BoardBuilder stacking() {
    stacking = true;
    return this;
  }

  /** Sets the colours and markings. */
  public BoardBuilder look(Look chosen) {
    look = chosen;
    return this;
  }

  /**
   * Adds the next seat in turn order, or replaces the one with this id.
   *
   * @param id lower-case letters; no other seat may have the same initial
   * @param colour of its pieces, as {@code 0xRRGGBB}
   * @param forward where its pieces are heading
   * @param pieces how many it has in a full set
   */
  public BoardBuilder seat(String id, int colour, Direction forward, int pieces) {
    seats.put(id, new SeatPlan(id, colour, forward, pieces));
    return this;
  }

  /**
   * Adds a region, or replaces the one with this id.
   *
   * @param id what {@link Board#region} finds it by
   * @param style how it is drawn
   * @param seat the id of the seat that it belongs to, or null
   * @param cells names and rectangles, separated by spaces: {@code "e5 g8-i10"}
   */
  public BoardBuilder region(String id, Region.Style style, @Nullable String seat, String cells) {
    regions.put(id, new RegionPlan(id, style, seat, cells));
    return this;
  }

  /** Returns a new board as described so far. */
  public Board build() {
    return new Board(this);
  }

  List<Seat> makeSeats() {
    if (seats.size() < 2) {
      throw new IllegalArgumentException("A board needs at least two seats");
    }
    List<Seat> made = new ArrayList<>();
    Set<Character> initials = new HashSet<>();
    for (SeatPlan plan : seats.values()) {
      char initial = plan.id.isEmpty() ? ' ' : plan.id.charAt(0);
      if (initial < 'a' || initial > 'z' || !initials.add(initial)) {
        throw new IllegalArgumentException("Seat needs its own initial from a to z: " + plan.id);
      }
      made.add(new Seat(made.size(), plan.id, plan.colour, plan.forward, plan.pieces));
    }
    for (Seat seat : made) {
      seat.next = made.get((seat.index + 1) % made.size());
    }
    return List.copyOf(made);
  }

  List<Cell> makeGrid() {
    int[] numbers = new int[files * ranks];
    int total = 0;
    for (int rank = ranks - 1; rank >= 0; rank--) {
      for (int file = 0; file < files; file++) {
        numbers[rank * files + file] = checkered && (file + rank) % 2 != 0 ? 0 : ++total;
      }
    }
    List<Cell> grid = new ArrayList<>();
    int index = 0;
    for (int at = 0; at < numbers.length; at++) {
      boolean playable = numbers[at] > 0;
      int file = at % files;
      int rank = at / files;
      String name = numbered && playable ? "" + numbers[at] : "" + (char) ('a' + file) + (rank + 1);
      grid.add(new Cell(name, file, rank, playable ? index++ : total, playable));
    }
    return List.copyOf(grid);
  }

  List<Region> makeRegions(Board board) {
    List<Region> made = new ArrayList<>();
    for (RegionPlan plan : regions.values()) {
      Seat seat = plan.seat == null ? null : board.seat(plan.seat);
      made.add(new Region(plan.id, plan.style, seat, cells(board, plan), board.cells().size()));
    }
    return List.copyOf(made);
  }

  private static List<Cell> cells(Board board, RegionPlan plan) {
    List<Cell> members = new ArrayList<>();
    for (String part : Words.split(plan.cells)) {
      int dash = part.indexOf('-');
      Cell one = board.cell(dash < 0 ? part : part.substring(0, dash));
      Cell other = board.cell(part.substring(dash + 1));
      for (Cell cell : board.cells()) {
        if ((cell.file() - one.file()) * (cell.file() - other.file()) <= 0
            && (cell.rank() - one.rank()) * (cell.rank() - other.rank()) <= 0) {
          members.add(cell);
        }
      }
    }
    return members;
  }
}
