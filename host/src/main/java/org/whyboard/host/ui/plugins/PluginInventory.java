package org.whyboard.host.ui.plugins;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.whyboard.host.plugin.CatalogueEntry;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.plugin.install.InstallSources;

/** Everything that the manager shows, gathered off the event thread. */
record PluginInventory(
    List<PluginStatus> plugins,
    List<CatalogueEntry> offers,
    List<UnusedFile> unusedFiles,
    Set<String> reloadable) {

  static PluginInventory of(Games games) {
    List<PluginStatus> plugins = games.plugins();
    InstallSources sources = new InstallSources(games.repository());
    Set<String> reloadable =
        plugins.stream()
            .filter(status -> status.plugin().origin() == PluginOrigin.OWN)
            .map(status -> status.plugin().id())
            .filter(id -> sources.of(id) != null)
            .collect(Collectors.toSet());
    return new PluginInventory(
        plugins, games.catalogue(), games.repository().unusedFiles(), reloadable);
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
