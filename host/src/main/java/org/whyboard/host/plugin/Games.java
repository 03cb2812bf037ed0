package org.whyboard.host.plugin;

import static org.whyboard.host.text.Messages.PLUGIN;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * The games that can be played. Opening costs nothing: a plugin is read and started when it is
 * first asked for. Any thread may ask, but since asking can wait for a plugin, the event thread
 * should not.
 */
public final class Games implements GameLookup {
  private final LocalPluginRepository repository;
  private final PluginDependencies dependencies;
  private final Duration deadline;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  /**
   * Opens the user's plugins folder and the one for everybody. Neither needs to exist.
   *
   * @param deadline how long somebody else's plugin may take to start
   */
  public Games(@Nullable Path ownFolder, @Nullable Path sharedFolder, Duration deadline) {
    this.repository = new LocalPluginRepository(ownFolder, sharedFolder);
    this.dependencies = new PluginDependencies(repository);
    this.deadline = deadline;
  }

  /** Opens the data folder's plugins, and those in a folder "plugins" beside the program. */
  public static Games open(DataFolder data) {
    Path program = data.programFolder();
    Path shared = program == null ? null : program.resolve("plugins");
    return new Games(data.plugins(), shared, PluginExecutor.DEADLINE);
  }

  /** Returns every game inside the program, the catalogue's too. Reads and writes no folder. */
  public static Games bundled() {
    Games games = new Games(null, null, PluginExecutor.DEADLINE);
    for (String id : BundledPlugins.CATALOGUE) {
      games.repository.setInstalledFromCatalogue(id, true);
    }
    return games;
  }

  /** Returns the games of every plugin that is switched on and starts. */
  public List<InstalledGame> all() {
    List<InstalledGame> games = new ArrayList<>();
    for (PluginStatus status : plugins()) {
      games.addAll(status.games());
    }
    return games;
  }

  /** Returns a game. Where its plugin has the same id, as is usual, no other plugin is started. */
  public Optional<InstalledGame> find(String id) {
    InstalledPlugin namesake = repository.plugin(id);
    InstalledGame game = namesake == null ? null : withId(id, status(namesake).games());
    return Optional.ofNullable(game != null || BundledPlugins.has(id) ? game : withId(id, all()));
  }

  /** Returns a game, or throws InputException that says why it cannot be had and what to do. */
  public InstalledGame require(String id) {
    Optional<InstalledGame> game = find(id);
    if (game.isPresent()) {
      return game.get();
    }
    InstalledPlugin plugin = repository.plugin(id);
    if (plugin != null) {
      PluginStatus status = status(plugin);
      if (status.problem() != null) {
        throw new InputException(status.problem());
      } else if (!status.on()) {
        throw PLUGIN.error("game.off", id);
      }
    } else if (BundledPlugins.has(id)) {
      throw PLUGIN.error("game.in-catalogue", id, repository.bundled(id).descriptor().name());
    }
    Text problem = repository.damage(id);
    for (InstalledPlugin other : repository.known()) {
      problem =
          repository.isOn(other.id()) ? other.brokenGames().getOrDefault(id, problem) : problem;
    }
    if (problem != null) {
      throw new InputException(problem);
    }
    List<String> ids = ids();
    throw PLUGIN.error(ids.isEmpty() ? "game.none" : "game.unknown", id, ids);
  }

  @Override
  public Game game(String id) {
    return require(id).game();
  }

  @Override
  public List<String> ids() {
    return all().stream().map(InstalledGame::id).toList();
  }

  @Override
  public List<String> otherNames(String id) {
    return BundledPlugins.CATALOGUE.contains(id)
        ? new CatalogueEntry(repository.bundled(id).descriptor()).otherNames()
        : List.of();
  }

  @Override
  public List<Claim> onOffer() {
    return catalogue().stream().map(CatalogueEntry::claim).toList();
  }

  @Override
  public List<FalseClaim> falseClaims(GameRecord record, Job job) {
    return LessonCheck.of(record, job);
  }

  @Override
  public <T> T call(Game game, Job.Work<T> work) {
    return PluginExecutor.call(game, work);
  }

  /** Returns the catalogue's variants that are not installed. */
  public List<CatalogueEntry> catalogue() {
    List<CatalogueEntry> offers = new ArrayList<>();
    for (String id : BundledPlugins.CATALOGUE) {
      if (repository.plugin(id) == null) {
        offers.add(new CatalogueEntry(repository.bundled(id).descriptor()));
      }
    }
    return offers;
  }

  /**
   * Installs a variant from the catalogue and switches on what it needs.
   *
   * @return false if the data folder is read-only, so that it stays only until the program ends
   */
  public boolean install(CatalogueEntry offer) {
    boolean saved = repository.setInstalledFromCatalogue(offer.id(), true);
    saved &= repository.setOn(offer.id(), true);
    for (PluginDependency base : offer.descriptor().dependencies()) {
      saved &= repository.setOn(base.getPluginId(), true);
    }
    refresh();
    return saved;
  }

  /** Starts every plugin that is switched on, and says how each stands. */
  public List<PluginStatus> plugins() {
    List<PluginStatus> statuses = new ArrayList<>();
    Map<String, String> pluginByGame = new HashMap<>();
    for (InstalledPlugin plugin : repository.plugins()) {
      PluginStatus status = status(plugin);
      for (InstalledGame game : status.games()) {
        String holder = pluginByGame.putIfAbsent(game.id(), plugin.id());
        if (holder != null) {
          status = new PluginStatus(plugin, true, List.of(), taken(game, holder));
        }
      }
      statuses.add(status);
    }
    return statuses;
  }

  /**
   * Returns other people's plugins that have a problem, and starts nothing if there are none. One
   * that only rests because its base was switched off is no news.
   */
  public List<PluginStatus> broken() {
    if (repository.plugins().stream().noneMatch(plugin -> plugin.origin().isForeign())) {
      return List.of();
    }
    return plugins().stream()
        .filter(status -> status.problem() != null && status.plugin().origin().isForeign())
        .filter(
            status ->
                status.plugin().descriptor().dependencies().stream()
                    .allMatch(base -> base.isOptional() || repository.isOn(base.getPluginId())))
        .toList();
  }

  public LocalPluginRepository repository() {
    return repository;
  }

  /** Takes in whatever has changed in the repository or its folders, and tells the listeners. */
  public void refresh() {
    for (InstalledPlugin unused : repository.rescan()) {
      unused.reset();
    }
    for (Runnable listener : listeners) {
      listener.run();
    }
  }

  /** Stops every plugin that was started, for when the program ends. */
  public void stop() {
    for (InstalledPlugin plugin : repository.known()) {
      plugin.stop();
    }
  }

  /** Tells a listener of each change, on the thread that made it. Run the result to stop. */
  public Runnable listen(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  private PluginStatus status(InstalledPlugin plugin) {
    if (!repository.isOn(plugin.id())) {
      return new PluginStatus(plugin, false, List.of(), null);
    }
    try {
      if (plugin.origin().isForeign()) {
        dependencies.all(plugin.descriptor()); // Refuses a circle before it is followed.
      }
      List<InstalledGame> games = plugin.gamesOf(start(plugin));
      for (InstalledGame game : games) {
        // A plugin's id is reserved for its own game, so that find need not start the others.
        if (!game.id().equals(plugin.id()) && repository.available(game.id()) != null) {
          throw new InputException(taken(game, game.id()));
        }
      }
      Map<String, Text> broken = plugin.brokenGames();
      if (broken.isEmpty()) {
        return new PluginStatus(plugin, true, games, null);
      }
      games.removeIf(game -> broken.containsKey(game.id()));
      return new PluginStatus(plugin, true, games, broken.values().iterator().next());
    } catch (InputException problem) {
      return new PluginStatus(plugin, true, List.of(), problem.text());
    }
  }

  private RunningPlugin start(InstalledPlugin plugin) {
    Map<InstalledPlugin, RunningPlugin> bases = new LinkedHashMap<>();
    for (InstalledPlugin base : dependencies.direct(plugin.descriptor())) {
      try {
        bases.put(base, start(base));
      } catch (InputException problem) {
        if (plugin.descriptor().needs(base.id())) {
          throw PLUGIN.error("dependency.broken", plugin.id(), base.id(), problem.text());
        }
      }
    }
    return plugin.start(bases, deadline);
  }

  private static Text taken(InstalledGame game, String holder) {
    return PLUGIN.text("game.taken", game.pluginId(), game.id(), holder);
  }

  private static @Nullable InstalledGame withId(String id, List<InstalledGame> games) {
    for (InstalledGame game : games) {
      if (game.id().equals(id)) {
        return game;
      }
    }
    return null;
  }
}
