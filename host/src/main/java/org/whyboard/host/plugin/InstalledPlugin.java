package org.whyboard.host.plugin;

import static org.whyboard.host.text.Messages.PLUGIN;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.jar.ArchiveValidator;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.PluginArchive;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** One version of one plugin that is present. It is started when first needed, and only once. */
public final class InstalledPlugin {
  /** If one of the program's own plugins is slow to start, the computer is to blame. */
  private static final Duration BUNDLED_DEADLINE = Duration.ofMinutes(1);

  private static final Duration STOP_DEADLINE = Duration.ofSeconds(2);

  private final PluginArchive jar;
  private final PluginOrigin origin;
  private final @Nullable Path file;

  private final AtomicReference<@Nullable RunningPlugin> running = new AtomicReference<>();
  private final Set<InstalledPlugin> dependants = new CopyOnWriteArraySet<>();
  private volatile Map<InstalledPlugin, RunningPlugin> bases = Map.of();
  private @Nullable Text failure;

  /** Why a game of the running plugin cannot be played, by its id; null until they are tried. */
  private volatile @Nullable Map<String, Text> brokenGames;

  InstalledPlugin(PluginArchive jar, PluginOrigin origin, @Nullable Path file) {
    this.jar = jar;
    this.origin = origin;
    this.file = file;
  }

  public String id() {
    return descriptor().id();
  }

  public Descriptor descriptor() {
    return jar.descriptor();
  }

  public PluginArchive jar() {
    return jar;
  }

  public PluginOrigin origin() {
    return origin;
  }

  /** Returns the JAR's file, or null if it is inside the program. */
  public @Nullable Path file() {
    return file;
  }

  /**
   * Returns the running plugin, starting it again only if what it builds on has changed.
   *
   * @throws InputException if it cannot start; a failure is remembered, so a hang is waited for
   *     once
   */
  synchronized RunningPlugin start(
      Map<InstalledPlugin, RunningPlugin> dependencies, Duration deadline) {
    if (!bases.equals(dependencies)) {
      stop();
      failure = null;
      bases = dependencies;
    }
    if (failure != null) {
      throw new InputException(failure);
    }
    RunningPlugin started = running.get();
    if (started == null) {
      try {
        Duration time = origin.isForeign() ? deadline : BUNDLED_DEADLINE;
        started =
            PluginExecutor.quietly(id(), time, job -> launch(List.copyOf(dependencies.values())));
      } catch (PluginFault fault) {
        failure = fault.text();
        throw new InputException(failure);
      } catch (InputException refused) {
        failure = refused.text();
        throw refused;
      }
      running.set(started);
      brokenGames = null;
      for (InstalledPlugin base : dependencies.keySet()) {
        base.dependants.add(this);
      }
    }
    if (origin.isForeign() && brokenGames == null) {
      brokenGames = tryGames(started, deadline);
    }
    return started;
  }

  /**
   * Stops the plugin after those that build on it. Games that are in use keep its classes. It takes
   * no lock, so that a plugin that hangs in starting cannot keep the program from ending.
   */
  void stop() {
    RunningPlugin stopping = running.getAndSet(null);
    if (stopping != null) {
      for (InstalledPlugin dependant : dependants) {
        dependant.stop();
      }
      for (InstalledPlugin base : bases.keySet()) {
        base.dependants.remove(this);
      }
      stop(id(), stopping);
    }
  }

  /** Calls a plugin's {@code stop()}, and waits for it only briefly. */
  public static void stop(String id, RunningPlugin running) {
    try {
      PluginExecutor.quietly(id, STOP_DEADLINE, job -> Executors.callable(running::stop).call());
    } catch (PluginFault | InputException | CancellationException ignored) {
      // A plugin that fails even at stopping is rightly on its way out.
    }
  }

  /** Stops the plugin and forgets any failure, so that it gets a new chance. */
  synchronized void reset() {
    stop();
    failure = null;
    bases = Map.of();
  }

  Map<String, Text> brokenGames() {
    return Objects.requireNonNullElse(brokenGames, Map.of());
  }

  /** A game that cannot even be set up must fail here, not in whatever goes through all games. */
  private Map<String, Text> tryGames(RunningPlugin started, Duration deadline) {
    Map<String, Text> broken = new LinkedHashMap<>();
    for (InstalledGame game : gamesOf(started)) {
      try {
        PluginExecutor.quietly(id(), deadline, job -> setUp(game));
      } catch (PluginFault fault) {
        broken.put(game.id(), fault.text());
      } catch (InputException refused) {
        broken.put(game.id(), PLUGIN.text("game.refuses", id(), game.id(), refused.text()));
      }
    }
    return broken;
  }

  private static Referee setUp(InstalledGame game) {
    Language.say(game.name());
    game.game().dialect();
    return Referee.of(game.game());
  }

  List<InstalledGame> gamesOf(RunningPlugin started) {
    List<InstalledGame> games = new ArrayList<>();
    for (int i = 0; i < started.games().size(); i++) {
      games.add(
          new InstalledGame(
              started.games().get(i), started.gameIds().get(i), id(), descriptor().version()));
    }
    return games;
  }

  private RunningPlugin launch(List<RunningPlugin> dependencies) {
    if (origin.isForeign()) {
      // It may have been copied in by hand, or installed under another Whyboard or Java.
      ArchiveValidator.validate(jar);
    }
    return new RunningPlugin(jar, dependencies);
  }
}
