package org.whyboard.host.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Board;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Works out which counters a game needs. Each is a list of its one or two faces. */
final class Counters {
  private static final int TRIAL_PLIES = 200;

  private Counters() {}

  /** Returns a full set. It runs the rules. */
  static List<List<Piece>> of(Referee referee) {
    Board board = referee.board();
    List<Seat> seats = board.seats();
    if (seats.size() == 2 && !board.hasSpecialPieces() && turnsPiecesOver(referee)) {
      int all = seats.get(0).pieces() + seats.get(1).pieces();
      return Collections.nCopies(
          board.isStacking() ? all : Math.min(all, board.cells().size()),
          List.of(seats.get(0).plain(), seats.get(1).plain()));
    }
    Position start = referee.start().position();
    return seats.stream().flatMap(seat -> of(seat, start).stream()).toList();
  }

  /**
   * Returns a seat's counters. If the game has special pieces and the seat starts with none, any of
   * its pieces may become one, so each has that on its back.
   */
  static List<List<Piece>> of(Seat seat, Position start) {
    int special =
        (int)
            start.board().cells().stream()
                .flatMap(cell -> start.pile(cell).pieces().stream())
                .filter(piece -> piece == seat.special())
                .count();
    if (special == 0 && start.board().hasSpecialPieces()) {
      return Collections.nCopies(seat.pieces(), List.of(seat.plain(), seat.special()));
    }
    List<List<Piece>> counters =
        new ArrayList<>(Collections.nCopies(seat.pieces() - special, List.of(seat.plain())));
    counters.addAll(Collections.nCopies(special, List.of(seat.special())));
    return counters;
  }

  /** A board does not say so, but a trial game shows it. */
  private static boolean turnsPiecesOver(Referee referee) {
    Random random = new Random(1);
    State state = referee.start();
    while (state.moveCount() > 0 && state.ply() < TRIAL_PLIES) {
      state = state.play(random.nextInt(state.moveCount()));
      if (state.steps().stream().anyMatch(Scene::turnsOver)) {
        return true;
      }
    }
    return false;
  }
}
