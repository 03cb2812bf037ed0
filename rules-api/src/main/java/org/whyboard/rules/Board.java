package org.whyboard.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What does not change in a game: the grid, its regions, the seats and how it all looks. */
public final class Board {
  /** The most files, and the most ranks, that a board can have. */
  public static final int MAX_SIDE = 26;

  final Cell[] playable;

  /** How many 64-bit words hold one bit for each playable cell. */
  final int words;

  private final int files;
  private final List<Cell> grid;
  private final List<Cell> cells;
  private final Map<String, Cell> byName = new HashMap<>();
  private final List<Seat> seats;
  private final List<Region> regions;
  private final Look look;
  private final boolean numbered;
  private final boolean stacking;
  private final boolean placing;
  private final boolean placingOnly;
  private final boolean reserves;
  private final boolean specialPieces;
  private final List<List<Cell>> lines;

  Board(BoardBuilder plan) {
    files = plan.files;
    look = plan.look;
    numbered = plan.numbered;
    stacking = plan.stacking;
    placing = plan.placing;
    placingOnly = plan.placingOnly;
    reserves = plan.reserves;
    specialPieces = plan.specialPieces;
    seats = plan.makeSeats();
    grid = plan.makeGrid();
    List<Cell> played = new ArrayList<>();
    for (Cell cell : grid) {
      byName.put(cell.name(), cell);
      if (cell.isPlayable()) {
        played.add(cell);
      }
    }
    cells = List.copyOf(played);
    playable = played.toArray(new Cell[0]);
    words = (playable.length + Long.SIZE - 1) / Long.SIZE;
    lines = plan.makeLines(this);
    if (lines.isEmpty()) {
      grid.forEach(this::link);
    }
    lines.forEach(Board::linkAlong);
    regions = plan.makeRegions(this);
  }

  /** Starts describing a board of the given size on which every cell is played. */
  public static BoardBuilder builder(int files, int ranks) {
    return new BoardBuilder(files, ranks);
  }

  private void link(Cell cell) {
    for (Direction way : Direction.ALL) {
      Cell next = at(cell.file() + way.files(), cell.rank() + way.ranks());
      cell.neighbours[way.ordinal()] = next != null && next.isPlayable() ? next : null;
    }
  }

  private static void linkAlong(List<Cell> line) {
    for (int at = 1; at < line.size(); at++) {
      Direction way = line.get(at - 1).directionTo(line.get(at));
      if (way == null || !line.get(at - 1).isPlayable() || !line.get(at).isPlayable()) {
        throw new IllegalArgumentException("A line must join playing points straight: " + line);
      }
      line.get(at - 1).neighbours[way.ordinal()] = line.get(at);
      line.get(at).neighbours[way.opposite().ordinal()] = line.get(at - 1);
    }
  }

  /** Where a seat's reserve is in {@link Position#owned}. */
  int reserveWord(Seat seat) {
    return words * seats.size() + seat.index;
  }

  /** Returns the number of columns. */
  public int files() {
    return files;
  }

  /** Returns the number of rows. */
  public int ranks() {
    return grid.size() / files;
  }

  /** Returns the playable cells by rank and then file, from the bottom left. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the cell at a file and rank, playable or not, or null off the board. */
  public @Nullable Cell at(int file, int rank) {
    boolean inside = file >= 0 && file < files && rank >= 0 && rank * files < grid.size();
    return inside ? grid.get(rank * files + file) : null;
  }

  /**
   * Returns the cell with this name in either letter case, playable or not.
   *
   * @throws InputException if the board has none
   */
  public Cell cell(String name) {
    Cell cell = find(name);
    if (cell == null) {
      String key = numbered ? "cell.number" : wording("cell.unknown");
      throw Texts.COMMON.error(key, name, first(), last());
    }
    return cell;
  }

  @Nullable Cell find(String name) {
    return byName.get(name.toLowerCase(Locale.ROOT));
  }

  /** Picks the wording of a common text that speaks of squares or, on lines, of points. */
  String wording(String key) {
    return lines.isEmpty() ? key : key + ".point";
  }

  private String first() {
    return numbered ? "1" : grid.get(0).name();
  }

  private String last() {
    return numbered ? String.valueOf(cells.size()) : grid.get(grid.size() - 1).name();
  }

  /** Returns the seats in turn order. */
  public List<Seat> seats() {
    return seats;
  }

  /**
   * Returns the seat with this id in either letter case.
   *
   * @throws InputException if the board has none
   */
  public Seat seat(String id) {
    for (Seat seat : seats) {
      if (seat.id().equalsIgnoreCase(id)) {
        return seat;
      }
    }
    throw Texts.COMMON.error("seat-id.unknown", id, seats.stream().map(Seat::id).toList());
  }

  /** Returns the regions, in the order in which they are drawn. */
  public List<Region> regions() {
    return regions;
  }

  /**
   * Returns the region with this id.
   *
   * @throws IllegalArgumentException if the board has none
   */
  public Region region(String id) {
    for (Region region : regions) {
      if (region.id().equals(id)) {
        return region;
      }
    }
    throw new IllegalArgumentException("The board has no region " + id);
  }

  /** Returns the lines that join its points, or none if it is a board of squares. */
  public List<List<Cell>> lines() {
    return lines;
  }

  /** Returns the colours and markings. */
  public Look look() {
    return look;
  }

  /** Returns whether playable cells are named by numbers instead of by file and rank. */
  public boolean isNumbered() {
    return numbered;
  }

  /** Returns whether a set-up may have several pieces on a cell. */
  public boolean isStacking() {
    return stacking;
  }

  /** Returns whether a move may place a new piece, so that one cell can be a whole move. */
  public boolean isPlacing() {
    return placing;
  }

  /** Returns whether every move places a piece, and none is ever picked up. */
  public boolean isPlacingOnly() {
    return placingOnly;
  }

  /** Returns whether the pieces to be placed wait in a {@link Position#reserve}. */
  public boolean hasReserves() {
    return reserves;
  }

  /** Returns whether the set has kings or other {@link Seat#special} pieces. */
  public boolean hasSpecialPieces() {
    return specialPieces;
  }

  /**
   * Reads a position's text form, such as {@code red b4:r d4:bR}. Whether the rules allow it is for
   * {@link Referee#problems} to say.
   *
   * @throws InputException if the text is not a position on this board
   */
  public Position position(String text) {
    return PositionText.read(this, text);
  }

  /**
   * Reads the cells of a written move, legal or not: {@code f4-f1}, {@code C3xE5xG7}, {@code f4f1}.
   *
   * @throws InputException unless the text is two or more cells of this board, or one where pieces
   *     are placed
   */
  public List<Cell> path(String text) {
    return PathText.read(this, text);
  }
}
