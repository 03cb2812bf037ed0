package org.whyboard.host.ui.plugins;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.install.InstallSources;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** Everything that the manager shows, gathered off the event thread. */
record PluginInventory(
    List<PluginStatus> plugins,
    List<CatalogueEntry> offers,
    List<UnusedFile> unusedFiles,
    Set<String> reloadable,
    Map<String, Position> starts) {

  private static final Duration PICTURE_DEADLINE = Duration.ofSeconds(3);

  static PluginInventory of(Games games, Games bundled) {
    List<PluginStatus> plugins = games.plugins();
    InstallSources sources = new InstallSources(games.repository());
    Set<String> reloadable =
        plugins.stream()
            .filter(status -> status.plugin().origin() == PluginOrigin.OWN)
            .map(status -> status.plugin().id())
            .filter(id -> sources.of(id) != null)
            .collect(Collectors.toSet());
    List<CatalogueEntry> offers = games.catalogue();
    Map<String, Position> starts = new HashMap<>();
    offers.forEach(offer -> addStart(bundled.find(offer.id()), starts));
    for (PluginStatus status : plugins) {
      Optional<InstalledGame> game = status.games().stream().findFirst();
      boolean ours = !status.plugin().origin().isForeign();
      addStart(game.isEmpty() && ours ? bundled.find(status.plugin().id()) : game, starts);
    }
    return new PluginInventory(
        plugins, offers, games.repository().unusedFiles(), reloadable, starts);
  }

  private static void addStart(Optional<InstalledGame> found, Map<String, Position> starts) {
    if (found.isPresent()) {
      InstalledGame game = found.get();
      try {
        starts.put(
            game.pluginId(),
            PluginExecutor.quietly(
                game.pluginId(),
                PICTURE_DEADLINE,
                job -> Referee.of(game.game()).start().position()));
      } catch (PluginFault | InputException unplayable) {
        // Its row must still appear, so that it can be removed. Playing it names the fault.
      }
    }
  }

  List<PluginStatus> from(PluginOrigin origin) {
    return plugins.stream().filter(status -> status.plugin().origin() == origin).toList();
  }

  Map<String, String> names() {
    Map<String, String> names = new HashMap<>();
    plugins.forEach(status -> names.put(status.plugin().id(), status.plugin().descriptor().name()));
    offers.forEach(offer -> names.put(offer.id(), offer.descriptor().name()));
    return names;
  }
}
