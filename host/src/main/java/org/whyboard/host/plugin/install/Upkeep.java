package org.whyboard.host.plugin.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.Origin;
import org.whyboard.host.plugin.Plugin;
import org.whyboard.host.plugin.Shelf;
import org.whyboard.host.plugin.StrayFile;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Switches and removes installed plugins. A method that returns false could not save the change,
 * which then lasts until the program ends.
 */
public final class Upkeep {
  private final Games games;
  private final Shelf shelf;

  public Upkeep(Games games) {
    this.games = games;
    this.shelf = games.shelf();
  }

  /** Switches a plugin on, with everything that it needs. */
  public boolean switchOn(String id) {
    List<Plugin> needed = new ArrayList<>(List.of(installed(id)));
    boolean saved = true;
    for (int at = 0; at < needed.size(); at++) {
      saved &= shelf.setOn(needed.get(at).id(), true);
      for (PluginDependency dependency : needed.get(at).descriptor().dependencies()) {
        Plugin base = shelf.plugin(dependency.getPluginId());
        if (base != null && !dependency.isOptional() && !needed.contains(base)) {
          needed.add(base);
        }
      }
    }
    games.refresh();
    return saved;
  }

  /** Switches a plugin off. Its {@link #dependants} stop too, until it is on again. */
  public boolean switchOff(String id) {
    boolean saved = shelf.setOn(installed(id).id(), false);
    games.refresh();
    return saved;
  }

  /** Returns the installed plugins that cannot run without one, directly or not. */
  public List<Plugin> dependants(String id) {
    List<Plugin> all = shelf.plugins();
    List<Plugin> found = new ArrayList<>(List.of(installed(id)));
    for (int at = 0; at < found.size(); at++) {
      for (Plugin other : all) {
        if (other.descriptor().needs(found.get(at).id()) && !found.contains(other)) {
          found.add(other);
        }
      }
    }
    return List.copyOf(found.subList(1, found.size()));
  }

  /** Removes a plugin, or else the unused file that has this id or name. */
  public boolean remove(String id) {
    if (shelf.plugin(id) == null) {
      for (StrayFile stray : shelf.strays()) {
        if (id.equals(stray.pluginId()) || id.equalsIgnoreCase(stray.name())) {
          discard(stray);
          return true;
        }
      }
    }
    Plugin plugin = installed(id);
    if (!plugin.origin().isRemovable()) {
      throw Messages.error(
          plugin.origin() == Origin.SHARED ? "remove.shared" : "remove.standard", id);
    }
    // Two that need each other work no better for being impossible to remove.
    List<String> blocking =
        dependants(id).stream()
            .map(Plugin::id)
            .filter(other -> !dependants(other).contains(plugin))
            .toList();
    if (!blocking.isEmpty()) {
      throw Messages.error("remove.needed", id, blocking, blocking.size());
    }
    Path file = plugin.file();
    boolean saved = true;
    if (file == null) {
      saved = shelf.setInstalledFromCatalogue(id, false);
    } else {
      shelf.spareCopies(id).forEach(spare -> delete(spare.file()));
      delete(file);
      new Sources(shelf).remember(id, null);
    }
    shelf.setOn(id, true);
    games.refresh();
    return saved;
  }

  /** Deletes a file in the user's plugins folder that is no usable plugin. */
  public void discard(StrayFile stray) {
    if (!stray.origin().isRemovable()) {
      throw Messages.error("remove.shared-file", stray.file());
    }
    delete(stray.file());
    String id = stray.pluginId();
    if (id != null && shelf.available(id) == null) {
      new Sources(shelf).remember(id, null);
      shelf.setOn(id, true);
    }
    games.refresh();
  }

  private Plugin installed(String id) {
    Plugin plugin = shelf.plugin(id);
    if (plugin == null) {
      Text damage = shelf.damage(id);
      throw damage != null
          ? new InputException(damage)
          : Messages.error("not-installed", id, shelf.plugins().stream().map(Plugin::id).toList());
    }
    return plugin;
  }

  private static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw Messages.error("remove.failed", file);
    }
  }
}
