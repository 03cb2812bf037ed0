package org.whyboard.host.plugin.jar;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.pf4j.DefaultExtensionFactory;
import org.pf4j.DefaultPluginFactory;
import org.pf4j.DefaultPluginManager;
import org.pf4j.PluginWrapper;

/**
 * A PF4J manager for one plugin and the plugins that it builds on. PF4J's managers are not
 * thread-safe and forget an unloaded plugin's dependencies. With one each, a plugin that hangs
 * holds up no other, and a game keeps the versions that it started with.
 */
final class SoloManager extends DefaultPluginManager {
  /** Sets up only what starting needs: the rest of PF4J's default scans folders. */
  @Override
  protected void initialize() {
    plugins = new HashMap<>();
    pluginClassLoaders = new HashMap<>();
    unresolvedPlugins = new ArrayList<>();
    resolvedPlugins = new ArrayList<>();
    startedPlugins = new ArrayList<>();
    pluginStateListeners = new ArrayList<>();
    pluginFactory = new DefaultPluginFactory();
    extensionFactory = new DefaultExtensionFactory();
    setSystemVersion(Inspection.API_VERSION);
  }

  /** Loads a plugin whose dependencies are already started. */
  PluginWrapper load(PluginJar jar, List<PluginWrapper> dependencies) {
    for (PluginWrapper dependency : dependencies) {
      add(dependency);
    }
    Descriptor descriptor = jar.descriptor();
    PluginWrapper wrapper =
        createPluginWrapper(
            descriptor.forPf4j(), Path.of(descriptor.id()), new JarClassLoader(this, jar));
    add(wrapper);
    return wrapper;
  }

  private void add(PluginWrapper wrapper) {
    plugins.put(wrapper.getPluginId(), wrapper);
    pluginClassLoaders.put(wrapper.getPluginId(), wrapper.getPluginClassLoader());
    resolvedPlugins.add(wrapper);
  }
}
