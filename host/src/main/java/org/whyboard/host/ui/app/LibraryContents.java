package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;

/**
 * The installed games and the records that travel with them, for the home screen and the library.
 * Both are read off the event thread, the games first, since they are wanted sooner.
 */
final class LibraryContents {
  private final Games installed;
  private final Notices notices;
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable List<InstalledGame> games;
  private Map<InstalledGame, List<LibraryIndex.Item>> items = Map.of();
  private @Nullable Background reading;
  private @Nullable Runnable stopFollowing;
  private boolean stopped;

  LibraryContents(Games installed, Notices notices) {
    this.installed = installed;
    this.notices = notices;
  }

  /** Tells a listener whenever more is known. */
  void listen(Runnable listener) {
    listeners.add(listener);
  }

  /** Finds the games alone, which is all that the first screen waits for. */
  void findGames() {
    findGames(() -> {});
  }

  /**
   * Reads everything, and again whenever the games change. That starts every plugin, so it waits
   * until something shows it.
   */
  void start() {
    if (stopFollowing == null && !stopped) {
      stopFollowing = installed.listen(() -> SwingUtilities.invokeLater(this::readAll));
      readAll();
    }
  }

  void stop() {
    stopped = true;
    if (stopFollowing != null) {
      stopFollowing.run();
    }
    cancel();
  }

  boolean knowsGames() {
    return games != null;
  }

  List<InstalledGame> games() {
    return games == null ? List.of() : games;
  }

  /** Returns whether the records of every game are known. */
  boolean isListed() {
    return games != null && items.keySet().containsAll(games);
  }

  List<LibraryIndex.Item> items(InstalledGame game) {
    return items.getOrDefault(game, List.of());
  }

  /** Returns a game's lessons, puzzles or samples, in the order of its index. */
  List<LibraryIndex.Item> items(InstalledGame game, String section) {
    return items(game).stream().filter(item -> item.section().equals(section)).toList();
  }

  /** Returns the game that is on the board, unless its plugin has gone. */
  Optional<InstalledGame> gameOf(@Nullable Snapshot now) {
    return games().stream()
        .filter(game -> now != null && now.referee().game() == game.game())
        .findFirst();
  }

  /** Returns the item that is on the board, if the document came from the library. */
  Optional<LibraryIndex.Item> itemOf(@Nullable Snapshot now) {
    RecordFile source = now == null ? null : now.document().source();
    if (now == null || source == null || !now.document().isBuiltIn()) {
      return Optional.empty();
    }
    int index = now.document().index();
    return gameOf(now).stream()
        .flatMap(game -> items(game).stream())
        .filter(item -> item.isIn(source) && item.index() == index)
        .findFirst();
  }

  private void readAll() {
    findGames(
        () -> {
          List<InstalledGame> found = games();
          read(() -> list(found), listed -> items = listed);
        });
  }

  private void findGames(Runnable then) {
    read(
        installed::all,
        found -> {
          games = found;
          then.run();
        });
  }

  private <T> void read(Callable<T> work, Consumer<T> keep) {
    cancel();
    if (!stopped) {
      reading =
          Background.run(
              work,
              found -> {
                keep.accept(found);
                listeners.forEach(Runnable::run);
              },
              failure ->
                  notices.show(
                      Notice.warning(UI_APP.text("library.failed", Dialogs.describe(failure)))));
    }
  }

  private void cancel() {
    if (reading != null) {
      reading.cancel();
    }
  }

  private static Map<InstalledGame, List<LibraryIndex.Item>> list(List<InstalledGame> games) {
    Map<InstalledGame, List<LibraryIndex.Item>> listed = new HashMap<>();
    for (InstalledGame game : games) {
      try {
        listed.put(game, LibraryIndex.list(game));
      } catch (PluginFault fault) {
        listed.put(game, List.of()); // The plugin manager has heard of it, and names it.
      }
    }
    return listed;
  }
}
