package org.whyboard.host.ui.compare;

import java.util.List;
import java.util.Objects;
import org.whyboard.host.compare.Transfer;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.Node;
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
 * @param line the start, and each move to the end of the line on the board
 * @param ply how far into the moves the window was
 */
record ComparisonInput(
    List<InstalledGame> games, Referee referee, Referee other, List<Node> line, int ply) {

  Position start() {
    return line.get(0).record().start().position();
  }

  List<Move> moves() {
    return line.stream().map(Node::move).filter(Objects::nonNull).toList();
  }

  /** Runs plugins' code, so it is not for the event thread. */
  static ComparisonInput of(Games installed, Referee referee, List<Node> line, int ply) {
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
    return new ComparisonInput(games, referee, other, line, ply);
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
