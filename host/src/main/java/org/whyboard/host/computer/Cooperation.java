package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Says whose cooperation a line assumes, where more than two seats are in play. */
final class Cooperation {
  private Cooperation() {}

  static Optional<Statement> inWin(State state, Seat winner) {
    Referee referee = state.referee();
    List<Text> partners = names(state, seat -> seat != winner && referee.onSameSide(seat, winner));
    List<Text> others = names(state, seat -> !referee.onSameSide(seat, winner));
    Text name = referee.name(winner);
    if (!partners.isEmpty()) {
      return say(true, "assumes.partner", name, partners);
    }
    return others.size() < 2 ? Optional.empty() : say(true, "assumes.nobody", name, others);
  }

  /** The solver calls a win stopped if all the other seats can stop it together. */
  static Optional<Statement> inDefence(State state, Seat winner) {
    Referee referee = state.referee();
    Seat mover = state.position().toMove();
    List<Text> helpers = names(state, seat -> seat != mover && !referee.onSameSide(seat, winner));
    return helpers.isEmpty()
        ? Optional.empty()
        : say(true, "assumes.defence", referee.name(winner), helpers);
  }

  static Optional<Statement> inEstimate(State state, Viewpoint viewpoint) {
    Seat mover = viewpoint.seat();
    List<Text> friends = names(state, seat -> seat != mover && viewpoint.isFriend(seat));
    List<Text> foes = names(state, seat -> !viewpoint.isFriend(seat));
    String key = friends.isEmpty() ? "assumes.foes" : "assumes.friends";
    return friends.size() + foes.size() < 2
        ? Optional.empty()
        : say(false, key, state.referee().name(mover), foes, friends);
  }

  private static List<Text> names(State state, Predicate<Seat> wanted) {
    Position position = state.position();
    return state.referee().board().seats().stream()
        .filter(seat -> position.countOf(seat) > 0 || position.reserve(seat) > 0)
        .filter(wanted)
        .map(state.referee()::name)
        .toList();
  }

  private static Optional<Statement> say(boolean proved, String key, Object... arguments) {
    return Optional.of(
        new Statement(Statement.Kind.ASSUMES, proved, COMPUTER.text(key, arguments)));
  }
}
