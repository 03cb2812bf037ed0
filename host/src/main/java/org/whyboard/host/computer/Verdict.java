package org.whyboard.host.computer;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Why a move that was played was bad, or very good.
 *
 * @param mark one of {@code ! ?! ? ??}
 * @param headline a few words, such as "Lets Dark win"
 * @param statements the cause, what follows from it and the better move, in reading order
 * @param faults those of the statements that tell what went wrong, and not the better move
 * @param line the move that was played, and then the reply and what it leads to
 * @param better a better move and the play after it; null for a good move
 * @param goodMoves every move that would have done, the best first: checked if the kind is proved
 * @param plies for a proved kind, how many plies from before the move the claim looks at: the
 *     length of the win that was missed or found, or how far the good moves stop every forced win
 * @param swing how much of the mover's chances it lost or saved, from 0 to 1
 */
public record Verdict(
    Kind kind,
    String mark,
    Text headline,
    List<Statement> statements,
    List<Statement> faults,
    Line line,
    @Nullable Line better,
    List<Move> goodMoves,
    int plies,
    double swing) {

  /** What the move did. All but the last are proved. */
  public enum Kind {
    /** The mover could force a win, and now cannot within the depth. A foe may now have one. */
    MISSES_WIN,
    /** A foe can now force a win, which another move would have stopped. */
    ALLOWS_WIN,
    /** No other move forces a win. */
    ONLY_WIN,
    /** No other move stops a forced win. */
    ONLY_DEFENCE,
    /** Another move seems clearly better. */
    SEEMS_WORSE
  }

  public boolean proved() {
    return kind != Kind.SEEMS_WORSE;
  }

  public boolean isMistake() {
    return better != null;
  }

  public State before() {
    return line.start();
  }

  public State after() {
    return line.first();
  }

  /** Returns the move's place in the game, from 1. */
  public int ply() {
    return before().ply() + 1;
  }

  public Move move() {
    return requireNonNull(after().lastMove());
  }

  public Seat seat() {
    return before().position().toMove();
  }

  /** Returns the play after the move, which is empty if the move ended the game. */
  public Line reply() {
    return new Line(after(), line.end());
  }
}
