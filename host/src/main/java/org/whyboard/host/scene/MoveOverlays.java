package org.whyboard.host.scene;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Decides what is drawn for a move or an attempt that has not been played. */
final class MoveOverlays {
  private MoveOverlays() {}

  static List<Overlay> of(Way way, Seat mover, Move move) {
    return of(way, mover, move.isPlacing(), MovePaths.travel(move), move.chosen());
  }

  /** A path need not be legal, so the position has to tell what each of its cells is for. */
  static List<Overlay> of(Way way, State state, List<Cell> path) {
    if (path.isEmpty()) {
      return List.of();
    }
    Position position = state.position();
    boolean placing = places(state, path);
    int route = placing ? 1 : routeLength(state, path);
    List<Cell> chosen =
        path.subList(route, path.size()).stream().filter(cell -> !position.isEmpty(cell)).toList();
    return of(way, position.toMove(), placing, path.subList(0, route), chosen);
  }

  private static List<Overlay> of(
      Way way, Seat mover, boolean placing, List<Cell> route, List<Cell> chosen) {
    List<Overlay> overlays = new ArrayList<>();
    // Where only the choice may be at fault, the way there is not crossed out.
    Way there = way == Way.REFUSED && !chosen.isEmpty() ? Way.POSSIBLE : way;
    if (placing) {
      overlays.add(new Overlay.Placing(there, mover.plain(), route.get(0)));
    } else {
      overlays.add(new Overlay.Trail(there, route));
    }
    chosen.forEach(cell -> overlays.add(new Overlay.Marked(Mark.CHOSEN, cell)));
    return overlays;
  }

  private static boolean places(State state, List<Cell> path) {
    Board board = state.position().board();
    if (!board.isPlacing() || board.isPlacingOnly()) {
      return board.isPlacing();
    }
    List<Move> fits = state.matching(path);
    return fits.isEmpty() ? state.position().isEmpty(path.get(0)) : fits.get(0).isPlacing();
  }

  /** Returns how many of a path's cells a pile passes through. The rest are choices. */
  private static int routeLength(State state, List<Cell> path) {
    for (Move move : state.moves()) {
      int length = move.hops() + 1;
      if (!move.chosen().isEmpty()
          && length <= path.size()
          && move.cells().subList(0, length).equals(path.subList(0, length))) {
        return length;
      }
    }
    Position position = state.position();
    boolean mayChoose = position.board().isPlacing() && !position.board().isStacking();
    for (int at = 2; mayChoose && at < path.size(); at++) {
      if (path.get(at) != path.get(0) && !position.isEmpty(path.get(at))) {
        return at;
      }
    }
    return path.size();
  }
}
