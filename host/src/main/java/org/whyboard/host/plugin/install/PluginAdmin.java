package org.whyboard.host.plugin.install;

import static org.whyboard.host.text.Messages.PLUGIN_INSTALL;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pf4j.PluginDependency;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.LocalPluginRepository;
import org.whyboard.host.plugin.PluginOrigin;
import org.whyboard.host.plugin.UnusedFile;
import org.whyboard.host.store.Disk;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * Switches and removes installed plugins. A method that returns false could not save the change,
 * which then lasts until the program ends.
 */
public final class PluginAdmin {
  private final Games games;
  private final LocalPluginRepository repository;

  public PluginAdmin(Games games) {
    this.games = games;
    this.repository = games.repository();
  }

  /** Switches a plugin on, with everything that it needs. */
  public boolean switchOn(String id) {
    List<InstalledPlugin> needed = new ArrayList<>(List.of(installed(id)));
    boolean saved = true;
    for (int at = 0; at < needed.size(); at++) {
      saved &= repository.setOn(needed.get(at).id(), true);
      for (PluginDependency dependency : needed.get(at).descriptor().dependencies()) {
        InstalledPlugin base = repository.plugin(dependency.getPluginId());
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
    boolean saved = repository.setOn(installed(id).id(), false);
    games.refresh();
    return saved;
  }

  /** Returns the installed plugins that cannot run without one, directly or not. */
  public List<InstalledPlugin> dependants(String id) {
    List<InstalledPlugin> all = repository.plugins();
    List<InstalledPlugin> found = new ArrayList<>(List.of(installed(id)));
    for (int at = 0; at < found.size(); at++) {
      for (InstalledPlugin other : all) {
        if (other.descriptor().needs(found.get(at).id()) && !found.contains(other)) {
          found.add(other);
        }
      }
    }
    return List.copyOf(found.subList(1, found.size()));
  }

  /** Removes a plugin, or else the unused file that has this id or name. */
  public boolean remove(String id) {
    if (repository.plugin(id) == null) {
      for (UnusedFile unusedFile : repository.unusedFiles()) {
        if (id.equals(unusedFile.pluginId()) || id.equalsIgnoreCase(unusedFile.name())) {
          discard(unusedFile);
          return true;
        }
      }
    }
    InstalledPlugin plugin = installed(id);
    if (!plugin.origin().isRemovable()) {
      throw PLUGIN_INSTALL.error(
          plugin.origin() == PluginOrigin.SHARED ? "remove.shared" : "remove.standard", id);
    }
    // Two that need each other work no better for being impossible to remove.
    List<String> blocking =
        dependants(id).stream()
            .map(InstalledPlugin::id)
            .filter(other -> !dependants(other).contains(plugin))
            .toList();
    if (!blocking.isEmpty()) {
      throw PLUGIN_INSTALL.error("remove.needed", id, blocking, blocking.size());
    }
    Path file = plugin.file();
    boolean saved = true;
    if (file == null) {
      saved = repository.setInstalledFromCatalogue(id, false);
    } else {
      repository.spareCopies(id).forEach(spare -> delete(spare.file()));
      delete(file);
      new InstallSources(repository).remember(id, null);
    }
    repository.setOn(id, true);
    games.refresh();
    return saved;
  }

  /** Deletes a file in the user's plugins folder that is no usable plugin. */
  public void discard(UnusedFile unusedFile) {
    if (!unusedFile.origin().isRemovable()) {
      throw PLUGIN_INSTALL.error("remove.shared-file", unusedFile.file());
    }
    delete(unusedFile.file());
    String id = unusedFile.pluginId();
    if (id != null && repository.available(id) == null) {
      new InstallSources(repository).remember(id, null);
      repository.setOn(id, true);
    }
    games.refresh();
  }

  private InstalledPlugin installed(String id) {
    InstalledPlugin plugin = repository.plugin(id);
    if (plugin == null) {
      Text damage = repository.damage(id);
      throw damage != null
          ? new InputException(damage)
          : PLUGIN_INSTALL.error(
              "not-installed", id, repository.plugins().stream().map(InstalledPlugin::id).toList());
    }
    return plugin;
  }

  private static void delete(Path file) {
    try {
      Disk.current().delete(file);
    } catch (IOException e) {
      throw FileErrors.deleting(file, e);
    }
  }
}
