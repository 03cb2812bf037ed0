package org.whyboard.host.plugin;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.Inspection;
import org.whyboard.host.plugin.jar.PluginJar;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** One version of one plugin that is present. It is started when first needed, and only once. */
public final class Plugin {
  /** If one of the program's own plugins is slow to start, the computer is to blame. */
  private static final Duration BUNDLED_DEADLINE = Duration.ofMinutes(1);

  private final PluginJar jar;
  private final Origin origin;
  private final @Nullable Path file;

  private List<RunningPlugin> bases = List.of();
  private volatile @Nullable RunningPlugin running;
  private @Nullable Text failure;

  Plugin(PluginJar jar, Origin origin, @Nullable Path file) {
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

  public PluginJar jar() {
    return jar;
  }

  public Origin origin() {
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
  synchronized RunningPlugin start(List<RunningPlugin> dependencies, Duration deadline) {
    if (!bases.equals(dependencies)) {
      stop();
      failure = null;
      bases = dependencies;
    }
    if (failure != null) {
      throw new InputException(failure);
    }
    RunningPlugin started = running;
    if (started == null) {
      try {
        Duration time = origin.isForeign() ? deadline : BUNDLED_DEADLINE;
        started = PluginExecutor.quietly(id(), time, new Start(dependencies));
      } catch (PluginFault fault) {
        failure = fault.text();
        throw new InputException(failure);
      } catch (InputException refused) {
        failure = refused.text();
        throw refused;
      }
      running = started;
    }
    return started;
  }

  /** Lets go of the plugin's classes. Games that are in use keep them for as long as they need. */
  void stop() {
    RunningPlugin stopping = running;
    running = null;
    if (stopping != null) {
      try {
        PluginExecutor.quietly(
            id(), Duration.ofSeconds(2), job -> Executors.callable(stopping::stop).call());
      } catch (PluginFault | InputException | CancellationException ignored) {
        // A plugin that fails even at stopping is rightly on its way out.
      }
    }
  }

  /** Stops the plugin and forgets any failure, so that it gets a new chance. */
  synchronized void reset() {
    stop();
    failure = null;
    bases = List.of();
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

  private final class Start implements Job.Work<RunningPlugin> {
    private final List<RunningPlugin> dependencies;

    Start(List<RunningPlugin> dependencies) {
      this.dependencies = dependencies;
    }

    @Override
    public RunningPlugin run(Job job) {
      if (!origin.isForeign()) {
        return new RunningPlugin(jar, dependencies);
      }
      // It may have been copied in by hand, or installed under another Whyboard or Java.
      Inspection.inspect(jar);
      RunningPlugin started = new RunningPlugin(jar, dependencies);
      // Unreadable texts must fail here, not in whichever list first shows the name.
      gamesOf(started).forEach(game -> Language.say(game.name()));
      return started;
    }
  }
}
