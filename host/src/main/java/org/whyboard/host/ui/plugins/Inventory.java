package org.whyboard.host.ui.plugins;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.Offer;
import org.whyboard.host.plugin.Origin;
import org.whyboard.host.plugin.PluginStatus;
import org.whyboard.host.plugin.StrayFile;
import org.whyboard.host.plugin.install.Sources;

/** Everything that the manager shows, gathered off the event thread. */
record Inventory(
    List<PluginStatus> plugins,
    List<Offer> offers,
    List<StrayFile> strays,
    Set<String> reloadable) {

  static Inventory of(Games games) {
    List<PluginStatus> plugins = games.plugins();
    Sources sources = new Sources(games.shelf());
    Set<String> reloadable =
        plugins.stream()
            .filter(status -> status.plugin().origin() == Origin.OWN)
            .map(status -> status.plugin().id())
            .filter(id -> sources.of(id) != null)
            .collect(Collectors.toSet());
    return new Inventory(plugins, games.catalogue(), games.shelf().strays(), reloadable);
  }

  List<PluginStatus> from(Origin origin) {
    return plugins.stream().filter(status -> status.plugin().origin() == origin).toList();
  }

  Map<String, String> names() {
    Map<String, String> names = new HashMap<>();
    plugins.forEach(status -> names.put(status.plugin().id(), status.plugin().descriptor().name()));
    offers.forEach(offer -> names.put(offer.id(), offer.descriptor().name()));
    return names;
  }
}
