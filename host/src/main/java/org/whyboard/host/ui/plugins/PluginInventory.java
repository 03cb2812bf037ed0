package org.whyboard.host.ui.plugins;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.install.InstallSources;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/**
 * Everything that the manager shows, gathered off the event thread.
 *
 * @param starts how each working plugin's game starts, by the plugin's id
 */
record PluginInventory(
    List<PluginStatus> plugins,
    List<Offer> offers,
    List<UnusedFile> unusedFiles,
    Set<String> reloadable,
    Map<String, Position> starts) {
  private static final Duration PICTURE_DEADLINE = Duration.ofSeconds(3);

  /** A variant of the catalogue that is not installed, with what keeps it out, if anything does. */
  record Offer(CatalogueEntry entry, @Nullable Position start, @Nullable Text obstacle) {}

  static PluginInventory of(Games games, Games bundled) {
    List<PluginStatus> plugins = games.plugins();
    InstallSources sources = new InstallSources(games.repository());
    Set<String> reloadable =
        plugins.stream()
            .filter(status -> status.plugin().origin() == PluginOrigin.OWN)
            .map(status -> status.plugin().id())
            .filter(id -> sources.of(id) != null)
            .collect(Collectors.toSet());
    List<Offer> offers = new ArrayList<>();
    for (CatalogueEntry entry :
        Stream.concat(games.catalogue().stream(), games.displaced().stream()).toList()) {
      Position start = bundled.find(entry.id()).map(PluginInventory::start).orElse(null);
      offers.add(new Offer(entry, start, games.obstacle(entry.id())));
    }
    Map<String, Position> starts = new HashMap<>();
    for (PluginStatus status : plugins) {
      InstalledPlugin plugin = status.plugin();
      status.games().stream()
          .findFirst()
          .or(() -> plugin.origin().isForeign() ? Optional.empty() : bundled.find(plugin.id()))
          .map(PluginInventory::start)
          .ifPresent(start -> starts.put(plugin.id(), start));
    }
    return new PluginInventory(
        plugins, offers, games.repository().unusedFiles(), reloadable, starts);
  }

  private static @Nullable Position start(InstalledGame game) {
    try {
      return PluginExecutor.quietly(
          game.pluginId(), PICTURE_DEADLINE, job -> Referee.of(game.game()).start().position());
    } catch (PluginFault | InputException unplayable) {
      return null; // Its row must still appear, so that it can be removed.
    }
  }

  List<PluginStatus> from(PluginOrigin origin) {
    return plugins.stream().filter(status -> status.plugin().origin() == origin).toList();
  }

  Map<String, String> names() {
    Map<String, String> names = new HashMap<>();
    offers.forEach(offer -> names.put(offer.entry.id(), offer.entry.descriptor().name()));
    plugins.forEach(status -> names.put(status.plugin().id(), status.plugin().descriptor().name()));
    return names;
  }
}
