package org.whyboard.host.plugin.jar;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginState;
import org.pf4j.PluginWrapper;
import org.whyboard.rules.Game;

/** A plugin that PF4J has started, with one instance of each of its games. */
public final class RunningPlugin {
  private final PluginWrapper wrapper;
  private final List<Game> games = new ArrayList<>();
  private final List<String> gameIds = new ArrayList<>();

  /** Starts a plugin. This runs its code, so the caller sets a deadline. */
  public RunningPlugin(PluginJar jar, List<RunningPlugin> dependencies) {
    List<PluginWrapper> bases = new ArrayList<>();
    for (RunningPlugin dependency : dependencies) {
      bases.add(dependency.wrapper);
    }
    SoloManager manager = new SoloManager();
    wrapper = manager.load(jar, bases);
    if (manager.startPlugin(wrapper.getPluginId()) != PluginState.STARTED) {
      throw new IllegalStateException(wrapper.getFailedException());
    }
    // PF4J's own finder only logs a listed class that is missing or cannot be linked.
    for (String name : jar.extensions()) {
      Class<?> type = extension(jar, name);
      if (Game.class.isAssignableFrom(type)) {
        if (!canBeMade(type)) {
          throw Messages.error("closed-game", jar.fileName(), name);
        }
        Game game = (Game) manager.getExtensionFactory().create(type);
        String id = String.valueOf(game.id());
        if (!Descriptor.isId(id)) {
          throw Messages.error("bad-game-id", jar.fileName(), id);
        }
        games.add(game);
        gameIds.add(id);
      }
    }
  }

  /** Sets up PF4J ahead of the first plugin. */
  public static void loadFramework() {
    new SoloManager().getSystemVersion();
  }

  /** Returns the descriptor of the plugin that an object's class came from, if any did. */
  public static @Nullable Descriptor originOf(Object object) {
    return object.getClass().getClassLoader() instanceof JarClassLoader loader
        ? loader.descriptor()
        : null;
  }

  public List<Game> games() {
    return List.copyOf(games);
  }

  /** Returns the ids of the {@link #games}, in their order, without calling the plugin again. */
  public List<String> gameIds() {
    return List.copyOf(gameIds);
  }

  /** Tells the plugin that it is no longer installed. Its games go on working. */
  public void stop() {
    wrapper.getPlugin().stop();
  }

  private static boolean canBeMade(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getConstructors()).anyMatch(each -> each.getParameterCount() == 0);
  }

  private Class<?> extension(PluginJar jar, String name) {
    try {
      return wrapper.getPluginClassLoader().loadClass(name);
    } catch (ClassNotFoundException e) {
      throw Messages.error("missing-extension", jar.fileName(), name);
    }
  }
}
