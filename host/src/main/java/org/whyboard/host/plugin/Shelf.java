package org.whyboard.host.plugin;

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
public final class Shelf {
  private final @Nullable Path ownFolder;
  private final @Nullable Path sharedFolder;
  private final Marks installed;
  private final Marks off;

  private final Map<String, Plugin> bundled = new HashMap<>();
  private @Nullable List<JarFolder> folders;
  private Map<String, Plugin> foreign = Map.of();
  private List<StrayFile> strays = List.of();

  Shelf(@Nullable Path ownFolder, @Nullable Path sharedFolder) {
    this.ownFolder = ownFolder;
    this.sharedFolder = sharedFolder;
    installed = new Marks(ownFolder, ".catalogue");
    off = new Marks(ownFolder, ".off");
  }

  /** Returns where the user's own JARs go, or null if there is no data folder. */
  public @Nullable Path ownFolder() {
    return ownFolder;
  }

  /** Returns every plugin that is installed, switched on or not. */
  public synchronized List<Plugin> plugins() {
    List<Plugin> plugins = new ArrayList<>();
    for (String id : Bundled.STANDARD) {
      plugins.add(bundled(id));
    }
    for (String id : Bundled.CATALOGUE) {
      if (installed.has(id) || isNeededByForeign(id)) {
        plugins.add(bundled(id));
      }
    }
    plugins.addAll(foreign().values());
    return plugins;
  }

  /** Returns an installed plugin. A bundled one is found without looking through any folder. */
  public synchronized @Nullable Plugin plugin(String id) {
    if (!Bundled.has(id)) {
      return foreign().get(id);
    }
    boolean present = Bundled.STANDARD.contains(id) || installed.has(id) || isNeededByForeign(id);
    return present ? bundled(id) : null;
  }

  /** Returns an installed plugin, or else the catalogue's. */
  public synchronized @Nullable Plugin available(String id) {
    return Bundled.has(id) ? bundled(id) : plugin(id);
  }

  public synchronized List<StrayFile> strays() {
    foreign();
    return strays;
  }

  /** Returns the user's unused files of a plugin, one of which would take over if it went. */
  public List<StrayFile> spareCopies(String id) {
    return strays().stream()
        .filter(stray -> id.equals(stray.pluginId()) && stray.origin() == Origin.OWN)
        .toList();
  }

  /** Returns why a plugin is not available although a file of it is there, if that is so. */
  public @Nullable Text damage(String id) {
    for (StrayFile stray : strays()) {
      if (id.equals(stray.pluginId()) && available(id) == null) {
        return Messages.text("damaged", id, stray.problem());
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

  synchronized Plugin bundled(String id) {
    Plugin plugin = bundled.get(id);
    if (plugin == null) {
      Origin origin = Bundled.STANDARD.contains(id) ? Origin.STANDARD : Origin.CATALOGUE;
      plugin = new Plugin(Bundled.jar(id), origin, null);
      bundled.put(id, plugin);
    }
    return plugin;
  }

  /** Returns the plugins that have been read so far, and reads no more. */
  synchronized List<Plugin> known() {
    List<Plugin> known = new ArrayList<>(foreign.values());
    known.addAll(bundled.values());
    return known;
  }

  /** Looks at the folders again, and returns the plugins that are no longer in use. */
  synchronized List<Plugin> rescan() {
    List<Plugin> known = known();
    scan();
    known.removeIf(plugin -> plugin.equals(plugin(plugin.id())) && isOn(plugin.id()));
    return known;
  }

  /** A school's plugin may build on a catalogue variant that this user never installed. */
  private boolean isNeededByForeign(String id) {
    for (Plugin plugin : foreign().values()) {
      if (plugin.descriptor().needs(id)) {
        return true;
      }
    }
    return false;
  }

  private Map<String, Plugin> foreign() {
    if (folders == null) {
      scan();
    }
    return foreign;
  }

  private void scan() {
    if (folders == null) {
      folders = new ArrayList<>();
      if (sharedFolder != null && !sharedFolder.equals(ownFolder)) {
        folders.add(new JarFolder(sharedFolder, Origin.SHARED));
      }
      if (ownFolder != null) {
        folders.add(new JarFolder(ownFolder, Origin.OWN));
      }
    }
    List<Plugin> copies = new ArrayList<>();
    List<StrayFile> unused = new ArrayList<>();
    for (JarFolder folder : folders) {
      for (JarFolder.Found found : folder.scan()) {
        if (found.plugin() != null) {
          copies.add(found.plugin());
        } else if (found.stray() != null) {
          unused.add(found.stray());
        }
      }
    }
    Map<String, Plugin> plugins = new LinkedHashMap<>();
    for (Plugin copy : copies) {
      Plugin rival = plugins.get(copy.id());
      if (!Bundled.has(copy.id()) && (rival == null || supersedes(copy, rival))) {
        plugins.put(copy.id(), copy);
      }
    }
    for (Plugin copy : copies) {
      Plugin used = plugins.get(copy.id());
      if (!copy.equals(used)) {
        String name = copy.jar().fileName();
        Text problem =
            used != null && supersedes(used, copy)
                ? Messages.text(
                    "superseded", name, copy.descriptor().version(), used.descriptor().version())
                : Messages.text("twin", name, copy.id());
        unused.add(
            new StrayFile(Objects.requireNonNull(copy.file()), copy.origin(), problem, copy.id()));
      }
    }
    foreign = plugins;
    strays = List.copyOf(unused);
  }

  /** The newer version wins within a folder, but the user's never displaces the school's. */
  private static boolean supersedes(Plugin one, Plugin other) {
    return one.origin() == other.origin() && other.descriptor().isOlderThan(one.descriptor());
  }
}
