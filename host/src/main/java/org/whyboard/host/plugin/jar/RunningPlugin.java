package org.whyboard.host.plugin.jar;

import static org.whyboard.host.text.Messages.PLUGIN_JAR;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/** A plugin that PF4J has started, with one instance of each of its games. */
public final class RunningPlugin {
  private final PluginArchive jar;
  private final SinglePluginManager manager;
  private final List<Game> games = new ArrayList<>();
  private final List<String> gameIds = new ArrayList<>();
  private final List<Text> skipped = new ArrayList<>();

  /** Starts a plugin. This runs its code, so the caller sets a deadline. */
  public RunningPlugin(PluginArchive jar, List<RunningPlugin> bases) {
    this.jar = jar;
    manager = new SinglePluginManager(jar);
    List<SinglePluginManager> managers = new ArrayList<>();
    for (RunningPlugin base : bases) {
      managers.add(base.manager);
    }
    manager.start(managers);
    String id = jar.descriptor().id();
    try {
      List<Class<?>> types = new ArrayList<>();
      for (String name : manager.getExtensionClassNames(id)) {
        if (!waitsForPlugin(name)) {
          types.add(load(name));
        }
      }
      // The finder reads annotations to put them in order, which is a slow start for a single one.
      for (Class<?> type : types.size() > 1 ? manager.getExtensionClasses(Game.class, id) : types) {
        if (Game.class.isAssignableFrom(type)) {
          addGame(type.asSubclass(Game.class));
        }
      }
    } catch (RuntimeException | LinkageError failure) {
      try {
        stop();
      } catch (RuntimeException alsoInStopping) {
        failure.addSuppressed(alsoInStopping);
      }
      throw failure;
    }
  }

  /** Returns the descriptor of the plugin that an object's class came from, if any did. */
  public static @Nullable Descriptor originOf(Object object) {
    return object.getClass().getClassLoader() instanceof InMemoryClassLoader loader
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

  /** Names the extensions that wait for an optional plugin. */
  public List<Text> skipped() {
    return List.copyOf(skipped);
  }

  /** Calls the plugin's {@code stop()}. Its games go on working. */
  public void stop() {
    manager.stopPlugin(jar.descriptor().id());
  }

  private boolean waitsForPlugin(String name) {
    List<String> absent = manager.absentPluginsOf(name);
    if (!absent.isEmpty()) {
      skipped.add(PLUGIN_JAR.text("skipped", jar.fileName(), name, absent));
    }
    return !absent.isEmpty();
  }

  /** PF4J's finder passes over a class that it cannot load, and tells only its log why. */
  private Class<?> load(String name) {
    try {
      return manager.getPluginClassLoader(jar.descriptor().id()).loadClass(name);
    } catch (ClassNotFoundException e) {
      throw PLUGIN_JAR.error("missing-extension", jar.fileName(), name);
    } catch (NoClassDefFoundError e) {
      String needed = String.valueOf(e.getMessage()).replace('/', '.');
      throw PLUGIN_JAR.error("missing-class", jar.fileName(), needed);
    }
  }

  private void addGame(Class<? extends Game> type) {
    if (!Modifier.isPublic(type.getModifiers())
        || Modifier.isAbstract(type.getModifiers())
        || Arrays.stream(type.getConstructors()).allMatch(each -> each.getParameterCount() > 0)) {
      throw PLUGIN_JAR.error("closed-game", jar.fileName(), type.getName());
    }
    Game game = manager.getExtensionFactory().create(type);
    String id = String.valueOf(game.id());
    if (!Descriptor.isId(id)) {
      throw PLUGIN_JAR.error("bad-game-id", jar.fileName(), id);
    }
    games.add(game);
    gameIds.add(id);
  }
}
