package org.whyboard.host.plugin;

import static org.whyboard.host.text.Messages.PLUGIN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/** Which plugins are present: inside the program, beside it and in the data folder. Runs none. */
public final class LocalPluginRepository {
  private final @Nullable Path ownFolder;
  private final @Nullable Path sharedFolder;
  private final MarkerFiles installed;
  private final MarkerFiles off;

  private final Map<String, InstalledPlugin> bundled = new HashMap<>();
  private @Nullable List<PluginFolder> folders;
  private Map<String, InstalledPlugin> foreign = Map.of();
  private List<UnusedFile> unusedFiles = List.of();

  LocalPluginRepository(@Nullable Path ownFolder, @Nullable Path sharedFolder) {
    this.ownFolder = ownFolder;
    this.sharedFolder = sharedFolder;
    installed = new MarkerFiles(ownFolder, ".catalogue");
    off = new MarkerFiles(ownFolder, ".off");
  }

  /** Returns where the user's own JARs go, or null if there is no data folder. */
  public @Nullable Path ownFolder() {
    return ownFolder;
  }

  /** Returns every plugin that is installed, switched on or not. */
  public synchronized List<InstalledPlugin> plugins() {
    List<InstalledPlugin> plugins = new ArrayList<>();
    for (String id : BundledPlugins.STANDARD) {
      plugins.add(bundled(id));
    }
    for (String id : BundledPlugins.CATALOGUE) {
      if (isBundled(id) && (installed.has(id) || isNeededByForeign(id))) {
        plugins.add(bundled(id));
      }
    }
    plugins.addAll(foreign().values());
    return plugins;
  }

  /**
   * Returns an installed plugin. One with a reserved id is found without looking through any
   * folder.
   */
  public synchronized @Nullable InstalledPlugin plugin(String id) {
    if (!isBundled(id)) {
      return foreign().get(id);
    }
    boolean present =
        BundledPlugins.STANDARD.contains(id) || installed.has(id) || isNeededByForeign(id);
    return present ? bundled(id) : null;
  }

  /** Returns an installed plugin, or else the catalogue's. */
  public synchronized @Nullable InstalledPlugin available(String id) {
    return isBundled(id) ? bundled(id) : plugin(id);
  }

  /** Returns whether an id is the catalogue's only as long as nobody else's plugin has it. */
  public synchronized boolean isYielding(String id) {
    return isBundled(id) && !BundledPlugins.reserves(id);
  }

  /** Whether an id means the plugin inside the program. A damaged file keeps its id too. */
  private boolean isBundled(String id) {
    if (BundledPlugins.reserves(id) || !BundledPlugins.has(id)) {
      return BundledPlugins.has(id);
    }
    return !foreign().containsKey(id)
        && (installed.has(id)
            || unusedFiles.stream().noneMatch(file -> id.equals(file.pluginId())));
  }

  public synchronized List<UnusedFile> unusedFiles() {
    foreign();
    return unusedFiles;
  }

  /** Returns the user's unused files of a plugin, one of which would take over if it went. */
  public List<UnusedFile> spareCopies(String id) {
    return unusedFiles().stream()
        .filter(
            unusedFile ->
                id.equals(unusedFile.pluginId()) && unusedFile.origin() == PluginOrigin.OWN)
        .toList();
  }

  /** Returns why a plugin is not available although a file of it is there, if that is so. */
  public @Nullable Text damage(String id) {
    for (UnusedFile unusedFile : unusedFiles()) {
      if (id.equals(unusedFile.pluginId()) && available(id) == null) {
        return PLUGIN.text("damaged", id, unusedFile.problem());
      }
    }
    return null;
  }

  public boolean isOn(String id) {
    return !off.has(id);
  }

  /** Saves a choice, and returns false if it will last only until the program ends. */
  public boolean setOn(String id, boolean on) {
    return off.set(id, !on);
  }

  /** Like {@link #setOn}. Only a mark is saved, so the variant is upgraded with the program. */
  public boolean setInstalledFromCatalogue(String id, boolean wanted) {
    return installed.set(id, wanted);
  }

  synchronized InstalledPlugin bundled(String id) {
    InstalledPlugin plugin = bundled.get(id);
    if (plugin == null) {
      PluginOrigin origin =
          BundledPlugins.STANDARD.contains(id) ? PluginOrigin.STANDARD : PluginOrigin.CATALOGUE;
      plugin = new InstalledPlugin(BundledPlugins.jar(id), origin, null);
      bundled.put(id, plugin);
    }
    return plugin;
  }

  /** Returns the plugins that have been read so far, and reads no more. */
  synchronized List<InstalledPlugin> known() {
    List<InstalledPlugin> known = new ArrayList<>(foreign.values());
    known.addAll(bundled.values());
    return known;
  }

  /** Looks at the folders again, and returns the plugins that are no longer in use. */
  synchronized List<InstalledPlugin> rescan() {
    List<InstalledPlugin> known = known();
    scan();
    known.removeIf(plugin -> plugin.equals(plugin(plugin.id())) && isOn(plugin.id()));
    return known;
  }

  /** A school's plugin may build on a catalogue variant that this user never installed. */
  private boolean isNeededByForeign(String id) {
    for (InstalledPlugin plugin : foreign().values()) {
      if (plugin.descriptor().needs(id)) {
        return true;
      }
    }
    return false;
  }

  private Map<String, InstalledPlugin> foreign() {
    if (folders == null) {
      scan();
    }
    return foreign;
  }

  private void scan() {
    if (folders == null) {
      folders = new ArrayList<>();
      if (sharedFolder != null && !sharedFolder.equals(ownFolder)) {
        folders.add(new PluginFolder(sharedFolder, PluginOrigin.SHARED));
      }
      if (ownFolder != null) {
        folders.add(new PluginFolder(ownFolder, PluginOrigin.OWN));
      }
    }
    List<InstalledPlugin> copies = new ArrayList<>();
    List<UnusedFile> unused = new ArrayList<>();
    for (PluginFolder folder : folders) {
      for (PluginFolder.ScannedFile found : folder.scan()) {
        if (found.plugin() != null) {
          copies.add(found.plugin());
        } else if (found.unusedFile() != null) {
          unused.add(found.unusedFile());
        }
      }
    }
    Map<String, InstalledPlugin> plugins = new LinkedHashMap<>();
    for (InstalledPlugin copy : copies) {
      InstalledPlugin rival = plugins.get(copy.id());
      if (!BundledPlugins.reserves(copy.id()) && (rival == null || supersedes(copy, rival))) {
        plugins.put(copy.id(), copy);
      }
    }
    for (InstalledPlugin copy : copies) {
      InstalledPlugin used = plugins.get(copy.id());
      if (!copy.equals(used)) {
        String name = copy.jar().fileName();
        Text problem =
            used != null && supersedes(used, copy)
                ? PLUGIN.text(
                    "superseded", name, copy.descriptor().version(), used.descriptor().version())
                : PLUGIN.text("twin", name, copy.id());
        unused.add(
            new UnusedFile(Objects.requireNonNull(copy.file()), copy.origin(), problem, copy.id()));
      }
    }
    foreign = plugins;
    unusedFiles = List.copyOf(unused);
  }

  /** The newer version wins within a folder, but the user's never displaces the school's. */
  private static boolean supersedes(InstalledPlugin one, InstalledPlugin other) {
    return one.origin() == other.origin() && other.descriptor().isOlderThan(one.descriptor());
  }
}
