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
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.plugin.jar.RunningPlugin;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameLookup.Claim;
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
    InstalledPlugin holder = repository.isYielding(id) ? rival(id) : null;
    holder = holder == null ? repository.plugin(id) : holder;
    InstalledGame game = holder == null ? null : withId(id, status(holder).games());
    return Optional.ofNullable(
        game != null || BundledPlugins.reserves(id) ? game : withId(id, all()));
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
    } else if (offer(id).isPresent()) {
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
    return BundledPlugins.CATALOGUE.contains(id) && rival(id) == null
        ? entry(id).otherNames()
        : List.of();
  }

  @Override
  public List<Claim> onOffer() {
    List<Claim> claims = new ArrayList<>();
    for (String id : BundledPlugins.CATALOGUE) {
      Text obstacle = obstacle(id);
      if (obstacle != null) {
        claims.add(entry(id).claimDespite(obstacle));
      } else if (repository.plugin(id) == null) {
        claims.add(entry(id).claim());
      } else if (!repository.isOn(id)) {
        claims.add(entry(id).claimDespite(PLUGIN.text("game.off", id)));
      }
    }
    return claims;
  }

  @Override
  public List<FalseClaim> falseClaims(GameRecord record, Job job) {
    return LessonCheck.of(record, this, job);
  }

  @Override
  public <T> T call(Game game, Job.Work<T> work) {
    return PluginExecutor.call(game, work);
  }

  /** Returns the catalogue's variants that are not installed, and could be. */
  public List<CatalogueEntry> catalogue() {
    return BundledPlugins.CATALOGUE.stream().flatMap(id -> offer(id).stream()).toList();
  }

  /** Returns one of the {@link #catalogue}. */
  public Optional<CatalogueEntry> offer(String id) {
    boolean open = BundledPlugins.CATALOGUE.contains(id) && repository.plugin(id) == null;
    return open && obstacle(id) == null ? Optional.of(entry(id)) : Optional.empty();
  }

  /** Returns the catalogue's variants that are kept out by an {@link #obstacle}, and not listed. */
  public List<CatalogueEntry> displaced() {
    return BundledPlugins.CATALOGUE.stream()
        .filter(id -> obstacle(id) != null && !repository.bundled(id).equals(repository.plugin(id)))
        .map(this::entry)
        .toList();
  }

  /** Says that somebody's own plugin has the id of a catalogue variant, or else returns null. */
  public @Nullable Text obstacle(String id) {
    InstalledPlugin rival = rival(id);
    if (rival == null) {
      return BundledPlugins.has(id) ? repository.damage(id) : null;
    }
    String key = rival.origin() == PluginOrigin.SHARED ? "displaced.shared" : "displaced";
    return PLUGIN.text(key, entry(id).name(), id, rival.descriptor().name(), rival.id());
  }

  /** Returns the plugin that has a catalogue variant's id as its own or its game's, or null. */
  private @Nullable InstalledPlugin rival(String id) {
    if (!repository.isYielding(id)) {
      return BundledPlugins.has(id) && !BundledPlugins.reserves(id) ? repository.plugin(id) : null;
    }
    for (InstalledPlugin plugin : repository.plugins()) {
      if (plugin.origin().isForeign() && !dependencies.leadsTo(plugin.id(), id)) {
        boolean plays = withId(id, status(plugin).games()) != null;
        if (plays || (repository.isOn(plugin.id()) && plugin.brokenGames().containsKey(id))) {
          return plugin;
        }
      }
    }
    return null;
  }

  private CatalogueEntry entry(String id) {
    return new CatalogueEntry(repository.bundled(id).descriptor());
  }

  /**
   * Installs a variant from the catalogue and switches on what it needs.
   *
   * @return false if the data folder is read-only, so that it stays only until the program ends
   * @throws InputException if there is an {@link #obstacle}
   */
  public boolean install(CatalogueEntry offer) {
    Text obstacle = obstacle(offer.id());
    if (obstacle != null) {
      throw new InputException(obstacle);
    }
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

  /**
   * Returns whether a game's code is the program's own, with all that it builds on. Its id cannot
   * tell, since somebody's own plugin may have that of a catalogue variant.
   */
  public boolean isShipped(Game game) {
    Descriptor origin = RunningPlugin.originOf(game);
    return origin != null
        && BundledPlugins.has(origin.id())
        && origin.equals(repository.bundled(origin.id()).descriptor())
        && origin.dependencies().stream()
            .allMatch(base -> BundledPlugins.reserves(base.getPluginId()));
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
        if (!game.id().equals(plugin.id())
            && !dependencies.mayName(plugin.descriptor(), game.id())) {
          throw new InputException(taken(game, game.id()));
        }
      }
      Text obstacle = plugin.origin() == PluginOrigin.CATALOGUE ? obstacle(plugin.id()) : null;
      if (obstacle != null) {
        throw new InputException(obstacle);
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
