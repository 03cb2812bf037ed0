package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Opponent;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Platform;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.task.MemoryReserve;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.computer.Seating;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.host.ui.present.Displays;
import org.whyboard.host.ui.review.ReviewModel;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.PositionPreview;
import org.whyboard.rules.InputException;

/** The running application: what outlives its window when the language changes. */
public final class App {
  final DataFolder dataFolder;
  final Preferences preferences;
  final Games games;
  final Session session = new Session(Background.SCHEDULER);
  final RecentWork recent;
  final Opponent opponent;
  final ReviewModel review = new ReviewModel(session);
  Supplier<List<Displays.Display>> displays = Displays::connected;

  /** False while the board has only been waiting behind the first screen. */
  boolean boardSeen;

  private final Runnable exit;
  private final List<Runnable> cleanUps = new ArrayList<>();
  private final CountDownLatch usable = new CountDownLatch(1);
  private @Nullable AppWindow window;
  private @Nullable SafetyCopies safetyCopies;

  private App(DataFolder dataFolder, Runnable exit) {
    this.dataFolder = dataFolder;
    this.exit = exit;
    preferences = Preferences.open(dataFolder);
    games = Games.open(dataFolder);
    recent = new RecentWork(preferences);
    opponent =
        new Opponent(
            session,
            seat -> Seating.level(preferences, seat),
            () -> ThreadLocalRandom.current().nextLong());
    session.presenter().setPuzzles();
  }

  /**
   * Opens the window, and returns once it is painted. Closing the window ends the program. Do not
   * call it on the event thread.
   *
   * @throws InputException if the requested game or options cannot be had; no window is then shown
   */
  public static App launch(LaunchRequest request) {
    return launch(request, () -> System.exit(0));
  }

  /** Opens the window, and runs {@code exit} once it has been closed. */
  static App launch(LaunchRequest request, Runnable exit) {
    Platform.current().prepareDesktop(System.getProperties());
    GraphicsEnvironment.getLocalGraphicsEnvironment(); // Fails here if the display is unusable.
    App app = new App(request.dataFolder(), exit);
    Locale language = request.language();
    Language.choose(language == null ? app.preferences.get(Setting.LANGUAGE).locale() : language);
    // The event thread builds the window while this one loads the font, a game and the painter.
    CompletableFuture<AppWindow> built =
        CompletableFuture.supplyAsync(
            () -> app.build(request.isBare()), SwingUtilities::invokeLater);
    Themes.loadFont();
    GameRecord first;
    try {
      first = FirstGame.choose(request, app.games, app.preferences);
    } catch (InputException | PluginFault refused) {
      built.thenAcceptAsync(AppWindow::dispose, SwingUtilities::invokeLater).join();
      app.games.stop();
      throw refused;
    }
    CompletableFuture<Void> shown =
        built.thenAcceptAsync(
            window -> app.show(window, first, request.isBare()), SwingUtilities::invokeLater);
    if (first != null && !request.isBare()) {
      // Nobody sees this picture, but after it the real one takes a third of the time.
      PositionPreview.picture(first.start().position(), new Dimension(128, 128), Palette.LIGHT);
    }
    shown.join();
    app.awaitBoard();
    SwingUtilities.invokeLater(() -> app.surround(request, first));
    return app;
  }

  /** A window that starts minimised is not painted, and must still get its menus. */
  private void awaitBoard() {
    try {
      usable.await(3, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Closes everything without asking, as a kill would: safety copies stay. */
  void abandon() {
    cleanUps.forEach(Runnable::run);
    cleanUps.clear();
    session.computer().pause();
    review.stop();
    window().dispose();
    preferences.flush();
  }

  AppWindow window() {
    return Objects.requireNonNull(window);
  }

  /** Ends the application, once unsaved work has been saved or given up. */
  void quit() {
    quit(() -> {});
  }

  void quit(Runnable cancelled) {
    window()
        .saver
        .beforeQuitting(
            () -> {
              WindowPlace.remember(window().frame, preferences);
              if (safetyCopies != null) {
                safetyCopies.discard();
              }
              abandon();
              games.stop();
              exit.run();
            },
            cancelled);
  }

  private AppWindow build(boolean forHome) {
    Setting.applyLanguage(Language.current());
    Setting.applyLook(preferences);
    Setting.applyMotion(preferences);
    window = new AppWindow(this);
    if (forHome) {
      window.library.findGames();
    }
    return window;
  }

  private void show(AppWindow built, @Nullable GameRecord first, boolean home) {
    UncaughtErrors errors = new UncaughtErrors(notice -> window().notices.show(notice));
    errors.install();
    cleanUps.add(errors::uninstall);
    boardSeen = !home;
    if (home) {
      built.home.show();
    } else if (first != null) {
      session.open(first);
    }
    built.show(usable::countDown);
  }

  /**
   * A board gets its cards in a turn of their own, so that a tap need not wait for the menus too.
   */
  private void surround(LaunchRequest request, @Nullable GameRecord first) {
    if (request.isBare()) {
      if (first != null) {
        window().home.openBehind(first);
      }
      finishStarting(request);
    } else {
      window().gamePanel.complete();
      SwingUtilities.invokeLater(() -> finishStarting(request));
    }
  }

  /** Everything that the first screen does not need. */
  private void finishStarting(LaunchRequest request) {
    if (!window().frame.isDisplayable()) {
      return;
    }
    window().equip();
    MemoryReserve.setAside();
    followSettings();
    cleanUps.add(session.listen(this::rememberGame));
    preferences.onNotice(
        text -> SwingUtilities.invokeLater(() -> window().notices.show(Notice.warning(text))));
    SafetyCopies copies = new SafetyCopies(this);
    safetyCopies = copies;
    cleanUps.add(copies::stop);
    copies.offerLeftovers();
    Runnable then = () -> presentIfAsked(request);
    Path file = request.file();
    if (file != null && !request.namesRecord()) {
      window().features().open(List.of(file));
    } else if (file != null) {
      window().features().opener.open(file, request, then);
    } else if (session.snapshot() == null && !request.isBare()) {
      window().notices.show(Notice.warning(UI_APP.text("no-games")));
    } else {
      then.run();
    }
  }

  private void rememberGame(Snapshot now) {
    if (now.cause() == Cause.OPENED || now.cause() == Cause.PLAYED) {
      preferences.set(Setting.LAST_GAME, now.referee().gameId());
    }
  }

  private void presentIfAsked(LaunchRequest request) {
    if (request.present()) {
      session.presenter().present();
    }
  }

  private void followSettings() {
    cleanUps.add(preferences.listen(Setting.THEME, theme -> Setting.applyLook(preferences)));
    cleanUps.add(preferences.listen(Setting.TEXT_SIZE, size -> resizeText()));
    cleanUps.add(preferences.listen(Setting.SPEED, speed -> Setting.applyMotion(preferences)));
    cleanUps.add(
        preferences.listen(Setting.REDUCED_MOTION, reduced -> Setting.applyMotion(preferences)));
    cleanUps.add(preferences.listen(Setting.LANGUAGE, choice -> rebuild(choice.locale())));
  }

  private void resizeText() {
    Setting.applyLook(preferences);
    window().sideBar.refit();
  }

  private void rebuild(Locale language) {
    AppWindow old = window();
    WindowPlace.remember(old.frame, preferences);
    boolean home = old.home.isShown();
    old.dispose();
    Language.choose(language);
    AppWindow fresh = build(home);
    fresh.equip();
    if (home) {
      fresh.home.show();
    }
    fresh.show(() -> {});
    fresh.home.whenBoardReturns(fresh.features().opener.translations::followLanguage);
  }
}
