package org.whyboard.host.computer;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Why one place is better than another, where every move places a piece and takes none. */
final class Placement {
  private static final int MOST_NAMED = 3;

  private final State after;
  private final Move move;
  private final Viewpoint viewpoint;
  private final List<State> others = new ArrayList<>();

  Placement(State before, State after, Viewpoint viewpoint) {
    this.after = after;
    this.viewpoint = viewpoint;
    move = requireNonNull(after.lastMove());
    for (int i = 0; before.referee().board().isPlacingOnly() && i < before.moveCount(); i++) {
      if (!before.move(i).equals(move)) {
        others.add(before.play(i));
      }
    }
  }

  /**
   * Says so if the move leaves a foe clearly fewer replies than some other, and no more than any.
   */
  Optional<Text> squeeze() {
    IntSummaryStatistics replies =
        others.stream().filter(this::isFoesTurn).mapToInt(State::moveCount).summaryStatistics();
    int left = after.moveCount();
    return isFoesTurn(after) && left <= replies.getMin() && left + 1 < replies.getMax()
        ? Optional.of(COMPUTER.text("squeeze", foe(), left, replies.getMax()))
        : Optional.empty();
  }

  /** Says so if the game's estimate prizes a corner that the move takes, or keeps from a foe. */
  Optional<Text> corner() {
    if (!others.isEmpty() && prizesCorner(requireNonNull(after.previous()), move)) {
      return Optional.of(COMPUTER.text("corner", move.to()));
    } else if (!isFoesTurn(after) || after.moves().stream().anyMatch(this::isCorner)) {
      return Optional.empty();
    }
    List<Move> careless =
        others.stream()
            .filter(this::isFoesTurn)
            .filter(state -> state.moves().stream().anyMatch(reply -> prizesCorner(state, reply)))
            .map(state -> requireNonNull(state.lastMove()))
            .limit(MOST_NAMED)
            .toList();
    return careless.isEmpty()
        ? Optional.empty()
        : Optional.of(COMPUTER.text("corner.kept", foe(), careless));
  }

  /** Returns the states of a line after each move by which a foe takes a prized corner. */
  List<State> cornersGiven(Line line) {
    return line.states().stream()
        .filter(state -> !others.isEmpty() && !viewpoint.isFriend(Line.moverOf(state)))
        .filter(state -> prizesCorner(requireNonNull(state.previous()), Line.moveOf(state)))
        .toList();
  }

  /** Whether a move is to a corner, and is estimated above every move that is not. */
  private boolean prizesCorner(State state, Move candidate) {
    if (!isCorner(candidate)) {
      return false;
    }
    int sign = isFoesTurn(state) ? -1 : 1;
    int worth = sign * viewpoint.estimate(state.play(candidate).position());
    return state.moves().stream()
        .filter(other -> !isCorner(other))
        .mapToInt(other -> sign * viewpoint.estimate(state.play(other).position()))
        .max()
        .stream()
        .anyMatch(best -> best < worth);
  }

  private boolean isCorner(Move placing) {
    Board board = after.referee().board();
    Cell cell = placing.to();
    return (cell.file() == 0 || cell.file() == board.files() - 1)
        && (cell.rank() == 0 || cell.rank() == board.ranks() - 1);
  }

  private boolean isFoesTurn(State state) {
    return state.outcome() == null && !viewpoint.isFriend(state.position().toMove());
  }

  private Text foe() {
    return after.referee().name(after.position().toMove());
  }
}
