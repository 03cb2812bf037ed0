package org.whyboard.host.plugin.jar;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;
import org.pf4j.asm.ExtensionInfo;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/** A plugin that PF4J has started, with one instance of each of its games. */
public final class RunningPlugin {
  private final PluginJar jar;
  private final SoloManager manager;
  private final List<Game> games = new ArrayList<>();
  private final List<String> gameIds = new ArrayList<>();
  private final List<Text> skipped = new ArrayList<>();

  /** Starts a plugin. This runs its code, so the caller sets a deadline. */
  public RunningPlugin(PluginJar jar, List<RunningPlugin> bases) {
    this.jar = jar;
    manager = new SoloManager(jar);
    List<SoloManager> managers = new ArrayList<>();
    for (RunningPlugin base : bases) {
      managers.add(base.manager);
    }
    manager.start(managers);
    String id = jar.descriptor().id();
    try {
      for (String name : manager.getExtensionClassNames(id)) {
        checkExtension(name);
      }
      for (Class<? extends Game> type : manager.getExtensionClasses(Game.class, id)) {
        addGame(type);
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

  /** Sets up PF4J ahead of the first plugin. */
  public static void loadFramework() {
    org.slf4j.LoggerFactory.getILoggerFactory();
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

  /** Names the extensions that wait for an optional plugin. */
  public List<Text> skipped() {
    return List.copyOf(skipped);
  }

  /** Calls the plugin's {@code stop()}. Its games go on working. */
  public void stop() {
    manager.stopPlugin(jar.descriptor().id());
  }

  /** PF4J's finder passes over a class that it cannot use, and tells only its log why. */
  private void checkExtension(String name) {
    ClassLoader loader = manager.wrapper().getPluginClassLoader();
    List<String> absent = new ArrayList<>();
    if (jar.descriptor().dependencies().stream().anyMatch(PluginDependency::isOptional)) {
      ExtensionInfo info = ExtensionInfo.load(name, loader);
      absent.addAll(info == null ? List.of() : info.getPlugins());
      absent.removeIf(id -> manager.getPlugin(id) != null);
    }
    try {
      if (absent.isEmpty()) {
        loader.loadClass(name);
      } else {
        skipped.add(Messages.text("skipped", jar.fileName(), name, absent));
      }
    } catch (ClassNotFoundException e) {
      throw Messages.error("missing-extension", jar.fileName(), name);
    } catch (NoClassDefFoundError e) {
      String needed = String.valueOf(e.getMessage()).replace('/', '.');
      throw Messages.error("missing-class", jar.fileName(), needed);
    }
  }

  private void addGame(Class<? extends Game> type) {
    if (!Modifier.isPublic(type.getModifiers())
        || Modifier.isAbstract(type.getModifiers())
        || Arrays.stream(type.getConstructors()).allMatch(each -> each.getParameterCount() > 0)) {
      throw Messages.error("closed-game", jar.fileName(), type.getName());
    }
    Game game = manager.getExtensionFactory().create(type);
    String id = String.valueOf(game.id());
    if (!Descriptor.isId(id)) {
      throw Messages.error("bad-game-id", jar.fileName(), id);
    }
    games.add(game);
    gameIds.add(id);
  }
}
