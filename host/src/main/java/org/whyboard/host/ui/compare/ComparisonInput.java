package org.whyboard.host.ui.compare;

import java.util.List;
import org.whyboard.host.compare.Transfer;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Move;
import org.whyboard.rules.Option;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/**
 * What is compared.
 *
 * @param games those that are played on the same board
 * @param other a likely second set of rules, to begin with
 * @param ply how far into the moves the window was
 */
record ComparisonInput(
    List<InstalledGame> games,
    Referee referee,
    Referee other,
    Position start,
    List<Move> moves,
    int ply) {

  /** Runs plugins' code, so it is not for the event thread. */
  static ComparisonInput of(
      Games installed, Referee referee, Position start, List<Move> moves, int ply) {
    List<InstalledGame> games =
        installed.all().stream()
            .filter(game -> Transfer.fits(referee.board(), usual(game).board()))
            .toList();
    Referee other =
        games.stream()
            .filter(game -> !game.id().equals(referee.gameId()))
            .map(ComparisonInput::usual)
            .findFirst()
            .orElseGet(() -> PluginExecutor.call(referee.game(), job -> otherOptions(referee)));
    return new ComparisonInput(games, referee, other, start, moves, ply);
  }

  private static Referee usual(InstalledGame game) {
    return PluginExecutor.call(game.game(), job -> Referee.of(game.game()));
  }

  /** With no variant installed, the first option that offers a choice is set the other way. */
  private static Referee otherOptions(Referee referee) {
    for (Option option : referee.settings().options()) {
      for (String choice : option.choices()) {
        if (!choice.equals(referee.settings().value(option))) {
          return Referee.of(referee.game(), referee.settings() + " " + option.id() + "=" + choice);
        }
      }
    }
    return referee;
  }
}
