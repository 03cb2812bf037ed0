package org.whyboard.host.plugin.jar;

import static org.whyboard.host.text.Messages.PLUGIN_JAR;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.pf4j.AbstractPluginManager;
import org.pf4j.CompoundPluginDescriptorFinder;
import org.pf4j.CompoundPluginLoader;
import org.pf4j.CompoundPluginRepository;
import org.pf4j.DefaultExtensionFactory;
import org.pf4j.DefaultPluginFactory;
import org.pf4j.DefaultVersionManager;
import org.pf4j.DependencyResolver;
import org.pf4j.ExtensionFactory;
import org.pf4j.ExtensionFinder;
import org.pf4j.IndexedExtensionFinder;
import org.pf4j.Plugin;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginDescriptorFinder;
import org.pf4j.PluginFactory;
import org.pf4j.PluginLoader;
import org.pf4j.PluginRepository;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginState;
import org.pf4j.PluginStateEvent;
import org.pf4j.PluginStatusProvider;
import org.pf4j.PluginWrapper;
import org.pf4j.VersionManager;
import org.pf4j.asm.ExtensionInfo;

/**
 * A PF4J manager for one plugin and the plugins that it builds on. PF4J's managers are not
 * thread-safe and forget an unloaded plugin's dependencies. With one each, a plugin that hangs
 * holds up no other, and a game keeps the versions that it started with. It touches no folder.
 */
final class SinglePluginManager extends AbstractPluginManager {
  private final PluginArchive jar;
  private final PluginWrapper wrapper;

  /** Whoever hands over a plugin's bases has checked their versions. */
  private static final class AnyVersion extends DefaultVersionManager {
    @Override
    public boolean checkVersionConstraint(String version, String constraint) {
      return true;
    }
  }

  /** Loads a plugin, which runs none of its code. */
  SinglePluginManager(PluginArchive jar) {
    this.jar = jar;
    wrapper = loadPluginFromPath(Path.of(jar.descriptor().id()));
    // Set only now, PF4J skips plugin.requires for the program's own plugins, and starts sooner.
    setSystemVersion(ArchiveValidator.API_VERSION);
  }

  boolean meetsRequires() {
    for (String version : List.of(ArchiveValidator.API_VERSION, ArchiveValidator.FIRST_VERSION)) {
      setSystemVersion(version);
      if (isPluginValid(wrapper)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the optional plugins for lack of which PF4J skips an extension. */
  List<String> absentPluginsOf(String extension) {
    ExtensionInfo info =
        ((IndexedExtensionFinder) extensionFinder).isCheckForExtensionDependencies()
            ? ExtensionInfo.load(extension, wrapper.getPluginClassLoader())
            : null;
    return info == null
        ? List.of()
        : info.getPlugins().stream().filter(id -> getPlugin(id) == null).toList();
  }

  /** Starts the plugin on top of others, which their own managers have started. */
  void start(List<SinglePluginManager> bases) {
    for (SinglePluginManager manager : bases) {
      for (PluginWrapper base : manager.resolvedPlugins) {
        if (plugins.putIfAbsent(base.getPluginId(), base) == null) {
          pluginClassLoaders.put(base.getPluginId(), base.getPluginClassLoader());
          resolvedPlugins.add(base);
          startedPlugins.add(base);
          firePluginStateEvent(new PluginStateEvent(this, base, PluginState.RESOLVED));
        }
      }
    }
    dependencyResolver = new DependencyResolver(new AnyVersion());
    resolvePlugins();
    if (!startPlugin(wrapper.getPluginId()).isStarted()) {
      Throwable failure = wrapper.getFailedException();
      throw failure instanceof RuntimeException e ? e : new PluginRuntimeException(failure);
    }
  }

  @Override
  protected PluginDescriptorFinder createPluginDescriptorFinder() {
    return new CompoundPluginDescriptorFinder() {
      @Override
      public PluginDescriptor find(Path unused) {
        return jar.descriptor().forPf4j();
      }
    };
  }

  @Override
  protected PluginLoader createPluginLoader() {
    return new CompoundPluginLoader() {
      @Override
      public ClassLoader loadPlugin(Path unused, PluginDescriptor descriptor) {
        return new InMemoryClassLoader(SinglePluginManager.this, jar);
      }
    };
  }

  /** PF4J's own factory only logs why it fails. */
  @Override
  protected PluginFactory createPluginFactory() {
    return new DefaultPluginFactory() {
      @Override
      public Plugin create(PluginWrapper plugin) {
        String name = plugin.getDescriptor().getPluginClass();
        try {
          plugin.getPluginClassLoader().loadClass(name);
        } catch (ClassNotFoundException e) {
          throw PLUGIN_JAR.error("plugin-class.missing", jar.fileName(), name);
        }
        Plugin made = super.create(plugin);
        if (made == null) {
          throw PLUGIN_JAR.error("plugin-class.unfit", jar.fileName(), name);
        }
        return made;
      }

      @Override
      protected Plugin createInstance(Class<?> type, PluginWrapper plugin) {
        try {
          try {
            return (Plugin) type.getConstructor(PluginWrapper.class).newInstance(plugin);
          } catch (NoSuchMethodException takesNoWrapper) {
            return (Plugin) type.getConstructor().newInstance();
          }
        } catch (InvocationTargetException thrown) {
          throw new PluginRuntimeException(thrown);
        } catch (ReflectiveOperationException e) {
          throw PLUGIN_JAR.error("plugin-class.unfit", jar.fileName(), type.getName());
        }
      }
    };
  }

  @Override
  protected ExtensionFinder createExtensionFinder() {
    IndexedExtensionFinder finder =
        new IndexedExtensionFinder(this) {
          /** Whyboard has no extensions, and those of a program that embeds it are its own. */
          @Override
          public Map<String, Set<String>> readClasspathStorages() {
            return Map.of();
          }

          /** Keeps a fixed order, and forgives the byte-order mark that an editor may add. */
          @Override
          public Set<String> findClassNames(String pluginId) {
            Set<String> names = new TreeSet<>();
            for (String name : super.findClassNames(pluginId)) {
              names.add(name.replace("\uFEFF", ""));
            }
            names.remove("");
            return names;
          }
        };
    addPluginStateListener(finder);
    return finder;
  }

  @Override
  protected ExtensionFactory createExtensionFactory() {
    return new DefaultExtensionFactory();
  }

  @Override
  protected VersionManager createVersionManager() {
    return new PluginVersionManager();
  }

  @Override
  protected PluginRepository createPluginRepository() {
    return new CompoundPluginRepository();
  }

  /** A plugin that is switched off gets no manager. */
  @Override
  protected PluginStatusProvider createPluginStatusProvider() {
    return new PluginStatusProvider() {
      @Override
      public boolean isPluginDisabled(String pluginId) {
        return false;
      }

      @Override
      public void disablePlugin(String pluginId) {}

      @Override
      public void enablePlugin(String pluginId) {}
    };
  }
}
