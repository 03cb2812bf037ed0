package org.whyboard.host.export;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;

/** The runs of cells that a stored page knows in one position, and the stop that each leads to. */
final class StoredTaps {
  private final Map<String, Integer> paths = new TreeMap<>();
  private String pieces = "";
  private String otherwise = "unjudged";

  /**
   * Returns taps that pick up any of the mover's pieces. If only those of the stored moves could be
   * picked up, that would give a puzzle away.
   */
  static StoredTaps moving(State state) {
    StoredTaps taps = new StoredTaps();
    Position position = state.position();
    if (state.moves().stream().anyMatch(move -> !move.isPlacing())) {
      taps.pieces =
          names(
              position.board().cells().stream()
                  .filter(cell -> position.pile(cell).isOwnedBy(position.toMove()))
                  .toList());
    }
    return taps;
  }

  /** Returns taps for a question that has its answers on buttons. */
  static StoredTaps choosing() {
    StoredTaps taps = new StoredTaps();
    taps.otherwise = "choose";
    return taps;
  }

  void add(Cell cell, int stop) {
    paths.put(cell.name(), stop);
  }

  /** Adds a legal move, and each way to skip to its last cell that the rules take for it. */
  void add(State state, Move move, int stop) {
    List<Cell> cells = move.cells();
    paths.put(names(cells), stop);
    for (int kept = 1; kept + 1 < cells.size(); kept++) {
      List<Cell> path = new ArrayList<>(cells.subList(0, kept));
      path.add(cells.get(cells.size() - 1));
      // A second tap on the cell in hand puts the piece back.
      if (path.get(kept - 1) != path.get(kept) && state.matching(path).equals(List.of(move))) {
        paths.putIfAbsent(names(path), stop);
      }
    }
  }

  private static String names(List<Cell> cells) {
    return cells.stream().map(Cell::name).collect(Collectors.joining(" "));
  }

  JsonObject json() {
    JsonObject json = new JsonObject();
    JsonObject stops = new JsonObject();
    paths.forEach(stops::addProperty);
    json.add("paths", stops);
    json.addProperty("pieces", pieces);
    json.addProperty("otherwise", otherwise);
    return json;
  }
}
