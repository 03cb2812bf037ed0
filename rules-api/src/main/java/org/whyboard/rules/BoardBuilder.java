package org.whyboard.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a {@link Board}. A variant can take its base game's builder and add to it. */
public final class BoardBuilder {
  final int files;
  Look look = Look.of(0xB58863, 0xF0D9B5, 0x4A3424);
  boolean numbered;
  boolean stacking;
  boolean placing;
  boolean placingOnly;
  boolean reserves;
  boolean specialPieces = true;

  private final int ranks;
  private final Map<String, SeatPlan> seats = new LinkedHashMap<>();
  private final Map<String, RegionPlan> regions = new LinkedHashMap<>();
  private final List<String> lines = new ArrayList<>();
  private boolean checkered;
  private @Nullable List<String> only;

  private record SeatPlan(
      String id, int colour, @Nullable Direction forward, Seat.Symbol symbol, int pieces) {}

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

  /** Plays only on some cells, given by file and rank and separated by spaces: {@code "a1 d1"}. */
  public BoardBuilder only(String cells) {
    only = Words.split(cells.toLowerCase(Locale.ROOT));
    return this;
  }

  /**
   * Draws the cells as points, and joins them by lines along ranks, files or diagonals. Only these
   * lead to a {@link Cell#next} cell.
   *
   * @param points for each line, its points in order: {@code "a1 d1 g1"}
   */
  public BoardBuilder lines(String... points) {
    lines.addAll(List.of(points));
    return this;
  }

  /** Lets moves place new pieces, as well as move those on the board. */
  public BoardBuilder placing() {
    placing = true;
    placingOnly = false;
    return this;
  }

  /** Makes every move place a new piece. */
  public BoardBuilder placingOnly() {
    placing = true;
    placingOnly = true;
    return this;
  }

  /** Takes the pieces that are placed from reserves. Without them, pieces never run out. */
  public BoardBuilder reserves() {
    placing = true;
    reserves = true;
    return this;
  }

  /** Leaves kings and other special pieces out of the set. */
  public BoardBuilder withoutSpecialPieces() {
    specialPieces = false;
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
    return seat(id, colour, forward, Seat.Symbol.AUTOMATIC, pieces);
  }

  /** Adds or replaces a seat that has both a forward side and a chosen symbol. */
  public BoardBuilder seat(
      String id, int colour, Direction forward, Seat.Symbol symbol, int pieces) {
    seats.put(id, new SeatPlan(id, colour, forward, symbol, pieces));
    return this;
  }

  /**
   * Adds or replaces a seat whose pieces have no forward side, and so no arrow.
   *
   * @param id lower-case letters; no other seat may have the same initial
   * @param colour of its pieces, as {@code 0xRRGGBB}
   * @param symbol what is drawn on them
   * @param pieces how many it has in a full set
   */
  public BoardBuilder seat(String id, int colour, Seat.Symbol symbol, int pieces) {
    seats.put(id, new SeatPlan(id, colour, null, symbol, pieces));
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
        throw new IllegalArgumentException(
            "A seat's id must start with a small letter that no other seat starts with: "
                + plan.id);
      }
      made.add(new Seat(made.size(), plan.id, plan.colour, plan.forward, plan.symbol, plan.pieces));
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
        numbers[rank * files + file] = isPlayable(file, rank) ? ++total : 0;
      }
    }
    if (only != null && total != new HashSet<>(only).size()) {
      throw new IllegalArgumentException("Not all of these are cells of the board: " + only);
    }
    List<Cell> grid = new ArrayList<>();
    int index = 0;
    for (int at = 0; at < numbers.length; at++) {
      boolean playable = numbers[at] > 0;
      int file = at % files;
      int rank = at / files;
      String name = numbered && playable ? "" + numbers[at] : name(file, rank);
      grid.add(new Cell(name, file, rank, playable ? index++ : total, playable));
    }
    return List.copyOf(grid);
  }

  private boolean isPlayable(int file, int rank) {
    return (!checkered || (file + rank) % 2 == 0)
        && (only == null || only.contains(name(file, rank)));
  }

  private static String name(int file, int rank) {
    return "" + (char) ('a' + file) + (rank + 1);
  }

  List<List<Cell>> makeLines(Board board) {
    return lines.stream()
        .map(line -> Words.split(line).stream().map(board::cell).toList())
        .toList();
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
