package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.ui.shell.Notice;

/** What the home screen's buttons put on the board. Each first asks about unsaved work. */
final class HomeActions {
  private final App app;
  private final AppWindow window;

  /** A game to watch as soon as its samples are known. */
  private @Nullable InstalledGame toWatch;

  HomeActions(App app, AppWindow window) {
    this.app = app;
    this.window = window;
    window.library.listen(
        () -> {
          if (toWatch != null && window.home.isShown()) {
            watch(toWatch);
          }
        });
  }

  void play(InstalledGame game) {
    opener().startGame(game, () -> {});
  }

  /** Starts a new game, and then does what the menu item with an id does. */
  void startAndRun(InstalledGame game, String id) {
    opener().startGame(game, onceReady(() -> window.menus.run(id)));
  }

  /** Plays through a sample: the first, or the one after that on the board. */
  void watch(InstalledGame game) {
    if (!window.library.isListed()) {
      toWatch = game;
      return;
    }
    List<LibraryIndex.Item> samples = window.library.items(game, LibraryIndex.SAMPLES);
    if (samples.isEmpty()) {
      opener().startGame(game, onceReady(this::letTheComputerPlay));
    } else {
      int open = window.library.itemOf(app.session.snapshot()).map(samples::indexOf).orElse(-1);
      LibraryIndex.Item next = samples.get((open + 1) % samples.size());
      opener().open(game, next, onceReady(window.gamePanel.actions()::watch));
    }
  }

  void open(InstalledGame game, LibraryIndex.Item item) {
    opener().open(game, item, () -> {});
  }

  void open(Path file) {
    opener().open(file);
  }

  private void letTheComputerPlay() {
    app.session.computer().choose(Set.copyOf(app.session.now().referee().board().seats()));
    window.notices.show(Notice.done(UI_APP.text("home.no-sample")));
  }

  /** Waits until the board is set up. It is no command of the session, as it may open a dialog. */
  private Runnable onceReady(Runnable action) {
    return () -> app.session.whenIdle(() -> SwingUtilities.invokeLater(action));
  }

  private Opener opener() {
    toWatch = null;
    window.sideBar.settle();
    return window.features().opener;
  }
}
