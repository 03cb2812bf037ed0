package org.whyboard.host.ui.app;

import java.util.Iterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

/** Decides which game is on the board when the window opens. */
final class FirstGame {
  private FirstGame() {}

  /**
   * Returns the requested game, or else that of last time, or else the first that works. A record
   * names its own game, so none is started for it.
   */
  static @Nullable GameRecord choose(LaunchRequest request, Games games, Preferences preferences) {
    String requested = request.game();
    String options = request.options();
    if (requested != null) {
      return start(games.require(requested.toLowerCase(Locale.ROOT)), options);
    }
    if (request.namesRecord()) {
      return null;
    }
    String last = preferences.get(Setting.LAST_GAME);
    GameRecord record = last.isEmpty() ? null : startIfPossible(games, last, options);
    for (Iterator<InstalledPlugin> others = games.repository().plugins().iterator();
        record == null && others.hasNext(); ) {
      record = startIfPossible(games, others.next().id(), options);
    }
    return record;
  }

  private static @Nullable GameRecord startIfPossible(Games games, String id, String options) {
    try {
      return games.find(id).map(game -> start(game, options)).orElse(null);
    } catch (InputException refused) {
      if (!options.isEmpty()) {
        throw refused;
      }
      return null;
    } catch (PluginFault fault) {
      return null; // A broken plugin must not keep the window shut.
    }
  }

  static GameRecord start(InstalledGame game, String options) {
    return PluginExecutor.call(game.game(), job -> GameRecord.of(Referee.of(game.game(), options)));
  }
}
