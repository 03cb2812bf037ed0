package org.whyboard.host.plugin;

import org.whyboard.rules.Game;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/**
 * A game that can be played, and the plugin that it came from. No method here runs plugin code.
 *
 * @param id the game's id, as it gave it when its plugin started
 */
public record InstalledGame(Game game, String id, String pluginId, String version) {
  public Text name() {
    return Texts.of(game.getClass()).gameName();
  }

  public Text summary() {
    return Texts.of(game.getClass()).gameSummary();
  }
}
