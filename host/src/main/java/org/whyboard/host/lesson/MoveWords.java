package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.Optional;
import org.whyboard.host.computer.Effect;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** Puts a move or an attempt into words, in the same way whether it is legal or not. */
final class MoveWords {
  /** A game's own words for a placed piece, which spare "White places a White piece". */
  private static final String NEW_PIECE = "piece.new";

  private MoveWords() {}

  /** Says that the mover makes a legal move. */
  static Text plays(Trial trial) {
    String way =
        trial.chosen().isEmpty() ? trial.move().toString() : MovePaths.write(trial.travel());
    return text("words.plays", trial, way, ending(trial));
  }

  /** Says where the mover goes, and leaves out any choice. */
  static Text goes(Trial trial) {
    return text("words.plays", trial, MovePaths.write(trial.travel()), "none");
  }

  /** Asks whether the mover may. */
  static Text mayPlay(Trial trial) {
    return text("words.may", trial, MovePaths.write(trial.travel()), ending(trial));
  }

  /** Returns "take" unless a choice here does something else to the piece. It runs the rules. */
  static String verb(State state) {
    Optional<Move> choosing = state.moves().stream().filter(MovePaths::chooses).findFirst();
    boolean takes =
        choosing.isEmpty()
            || Effect.TAKES
                .cellsIn(state.play(choosing.get()).steps())
                .containsAll(choosing.get().chosen());
    return takes ? "take" : "choose";
  }

  private static String ending(Trial trial) {
    if (trial.omitsChoice()) {
      return verb(trial.state()) + "-nothing";
    }
    return trial.chosen().isEmpty() ? "none" : verb(trial.state());
  }

  private static Text text(String key, Trial trial, String way, String ending) {
    State state = trial.state();
    Seat seat = state.position().toMove();
    Text mover = state.referee().name(seat);
    Texts texts = state.referee().texts();
    Text piece = texts.has(NEW_PIECE) ? texts.text(NEW_PIECE) : state.referee().name(seat.plain());
    return LESSON.text(
        key, mover, trial.places() ? "placing" : "move", way, ending, trial.chosen(), piece);
  }
}
