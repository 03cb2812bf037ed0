package org.whyboard.host.ui.app;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.exception.WaitTimedOutError;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JTreeFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.assertj.swing.timing.Timeout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.store.Key;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.testing.Screenshots;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.present.Displays;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/**
 * The real window, with the packaged plugins, on a data folder of the test's. Closing it fails the
 * test if anything went uncaught in the meantime.
 */
public final class AppFixture implements AutoCloseable {
  private static final long PATIENCE_SECONDS = Long.getLong("whyboard.test.patience", 30);

  private final Robot robot;
  private final App app;
  private final AtomicBoolean exited = new AtomicBoolean();
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  private final Thread.@Nullable UncaughtExceptionHandler earlierHandler =
      Thread.getDefaultUncaughtExceptionHandler();
  private final Locale earlierLanguage = Language.current();

  private AppFixture(LaunchRequest request) {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    robot = BasicRobot.robotWithNewAwtHierarchyWithoutScreenLock();
    robot.settings().delayBetweenEvents(10);
    robot.settings().eventPostingDelay(10);
    app = App.launch(request, () -> exited.set(true));
    // Read ahead, so that no test has to wait after opening it.
    await("the menus", () -> frame().getTransferHandler() != null);
    run(() -> app.window().library.start());
    await("the library", () -> frame().isShowing() && hasReadLibrary());
    settle();
  }

  /** Starts in English at 1024 by 768, with reduced motion, on the home screen. */
  public static AppFixture atHome(Path dataFolder) {
    return start(dataFolder, null);
  }

  /** Starts, and goes on to the board that waits behind the home screen. */
  public static AppFixture start(Path dataFolder) {
    AppFixture app = atHome(dataFolder);
    app.menu("view.focus-board");
    return app;
  }

  /** Starts with a new game of one of the installed games. */
  public static AppFixture start(Path dataFolder, @Nullable String game) {
    return start(
        new LaunchRequest(
            DataFolder.of(dataFolder), null, game, "", 0, 0, false, Locale.ENGLISH, null));
  }

  /** Starts with a new game, which is first installed if it is in the catalogue. */
  public static AppFixture withGame(Path dataFolder, String game) {
    Games games = Games.open(DataFolder.of(dataFolder));
    games.catalogue().stream().filter(offer -> offer.id().equals(game)).forEach(games::install);
    return start(dataFolder, game);
  }

  public static AppFixture start(LaunchRequest request) {
    if (!Files.exists(request.dataFolder().settings())) {
      int scale = Integer.getInteger("flatlaf.uiScale", 1);
      Preferences preferences = Preferences.open(request.dataFolder());
      preferences.set(Key.flag("reduced-motion", false), true);
      preferences.set(Key.text("window", ""), "0 0 " + 1024 * scale + " " + 768 * scale);
      preferences.flush();
    }
    return new AppFixture(request);
  }

  public Robot robot() {
    return robot;
  }

  App application() {
    return app;
  }

  AppWindow parts() {
    return ask(app::window);
  }

  public Session session() {
    return app.session;
  }

  public Document document() {
    return ask(app.session::document);
  }

  public JFrame frame() {
    return parts().frame;
  }

  public Games games() {
    return app.games;
  }

  public Preferences preferences() {
    return app.preferences;
  }

  public Notices noticeBar() {
    return parts().notices;
  }

  public void useDisplays(List<Displays.Display> displays) {
    run(() -> app.displays = () -> displays);
  }

  public void showRules(Referee referee, Reason rule) {
    run(() -> parts().rules.show(referee, rule));
  }

  /** Drops files on the window, and does not wait for what comes of it. */
  public void drop(Path... files) {
    run(() -> parts().features().open(List.of(files)));
  }

  public FrameFixture window() {
    return new FrameFixture(robot, frame());
  }

  /** Brings out the library, which a small window keeps hidden. */
  public JTreeFixture library() {
    menu("view.focus-library");
    return window().tree("library");
  }

  /** Waits for the button with a name, and clicks it. */
  public void click(String name) {
    await(name, () -> Optional.ofNullable(showing(name)).filter(Component::isValid).isPresent());
    robot.waitForIdle();
    window().button(name).click();
  }

  public Snapshot snapshot() {
    settle();
    return ask(() -> session().now());
  }

  /** Returns the menu item with an action's id. */
  public JMenuItem menuItem(String id) {
    return ask(() -> Objects.requireNonNull(find(frame().getJMenuBar(), id), id));
  }

  /** Chooses the menu item with an action's id, and does not wait for a dialog that it opens. */
  public void menu(String id) {
    JMenuItem item = menuItem(id);
    await(id + " to be enabled", item::isEnabled);
    SwingUtilities.invokeLater(() -> item.doClick(0));
    robot.waitForIdle();
  }

  /** Waits for the dialog with a component name. Those of {@link Dialogs} are named "message". */
  public DialogFixture dialog(String name) {
    await("the dialog " + name, () -> showing(Dialog.class, name) != null);
    return new DialogFixture(robot, ask(() -> Objects.requireNonNull(showing(Dialog.class, name))));
  }

  /** Waits for a file chooser, and chooses a file in it. It may then ask about replacing. */
  public void chooseFile(Path file) {
    Supplier<List<JFileChooser>> choosers = () -> visible(JFileChooser.class);
    await("a file chooser", () -> !choosers.get().isEmpty());
    JFileChooser chooser = ask(() -> choosers.get().get(0));
    SwingUtilities.invokeLater(
        () -> {
          chooser.setSelectedFile(file.toFile());
          chooser.approveSelection();
        });
    run(() -> {});
  }

  /** Chooses a file that exists in a dialog for saving, and agrees to replace it. */
  public void replaceFile(Path file) {
    chooseFile(file);
    await("the question", () -> !visible(JOptionPane.class).isEmpty());
    JOptionPane question = ask(() -> visible(JOptionPane.class).get(0));
    run(() -> question.setValue(question.getOptions()[0]));
  }

  /** Plays moves such as "f4-f1" through the session. */
  public void play(String... moves) {
    for (String move : moves) {
      List<Cell> path = snapshot().referee().board().path(move);
      run(() -> session().input().attempt(path));
    }
    settle();
  }

  /** Opens a file, and waits until its record is on the board. */
  public void open(Path file) {
    GameRecord before = snapshot().record();
    drop(file);
    await(file + " to open", () -> !before.equals(session().now().record()));
    settle();
  }

  /** Returns the words of the notices on show. */
  public List<String> notices() {
    return ask(
        () ->
            visible(PlainText.class).stream()
                .filter(text -> "notice.text".equals(text.getName()))
                .map(PlainText::getText)
                .toList());
  }

  public void awaitNotice(String part) {
    await(
        "a notice with \"" + part + "\"",
        () -> notices().stream().anyMatch(text -> text.contains(part)));
  }

  /** Returns whether some wrapping text in any window, as in a message, has these words. */
  public boolean isShowing(String words) {
    return ask(
        () -> visible(PlainText.class).stream().anyMatch(text -> text.getText().contains(words)));
  }

  /** Returns the component with a name that is on show in the newest window, if there is one. */
  public @Nullable Component showing(String name) {
    return ask(() -> Optional.ofNullable(showing(Component.class, name))).orElse(null);
  }

  public boolean hasExited() {
    return exited.get();
  }

  /** Returns what went uncaught so far, which then no longer fails the test. */
  public List<Throwable> takeUncaught() {
    List<Throwable> taken = List.copyOf(uncaught);
    uncaught.clear();
    return taken;
  }

  /** Waits until the session has carried out every command. */
  public void settle() {
    await("the session", () -> session().isIdle());
  }

  /** Waits for a condition, which is tested on the event thread. */
  public void await(String what, BooleanSupplier condition) {
    Condition onEventThread =
        new Condition(what) {
          @Override
          public boolean test() {
            return ask(condition::getAsBoolean);
          }
        };
    try {
      Pause.pause(onEventThread, Timeout.timeout(PATIENCE_SECONDS, TimeUnit.SECONDS));
    } catch (WaitTimedOutError timeout) {
      BufferedImage screen = ask(() -> Screenshots.of(frame()));
      Path picture = Screenshots.save("timeout-" + what.replaceAll("\\W+", "-"), screen);
      throw new AssertionError("Timed out waiting for " + what + "; see " + picture, timeout);
    }
  }

  /** Gets something on the event thread. */
  public static <T> T ask(Supplier<T> question) {
    return SwingUtilities.isEventDispatchThread()
        ? question.get()
        : CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater).join();
  }

  /** Does something on the event thread, which must not open a modal dialog. */
  public static void run(Runnable action) {
    CompletableFuture.runAsync(action, SwingUtilities::invokeLater).join();
  }

  /** Saves the window, with its dialogs over it, as target/screenshots/NAME.png. */
  public Path screenshot(String name) {
    settle();
    robot.waitForIdle();
    return Screenshots.save(name, ask(() -> Screenshots.of(frame())));
  }

  /** Ends the application as a kill would. */
  @Override
  public void close() {
    run(
        () -> {
          app.abandon();
          Language.choose(earlierLanguage);
          JComponent.setDefaultLocale(earlierLanguage);
          Motion.choose(false, 100);
        });
    robot.cleanUp();
    Thread.setDefaultUncaughtExceptionHandler(earlierHandler);
    if (!uncaught.isEmpty()) {
      throw new AssertionError("Uncaught in the window", uncaught.get(0));
    }
  }

  private boolean hasReadLibrary() {
    return family(frame())
        .anyMatch(
            part ->
                part instanceof JTree tree
                    && "library".equals(tree.getName())
                    && tree.getRowCount() > 0);
  }

  private static <T extends Component> @Nullable T showing(Class<T> type, String name) {
    return visible(type).stream()
        .filter(part -> name.equals(part.getName()))
        .reduce((older, newer) -> newer)
        .orElse(null);
  }

  private static <T> List<T> visible(Class<T> type) {
    return Stream.of(Window.getWindows())
        .flatMap(AppFixture::family)
        .filter(Component::isShowing)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  private static @Nullable JMenuItem find(JMenuBar bar, String id) {
    return (JMenuItem)
        family(bar).filter(item -> id.equals(item.getName())).findFirst().orElse(null);
  }

  /** Returns a component and everything in it, closed menus included. */
  public static Stream<Component> family(Component parent) {
    Component[] children = {};
    if (parent instanceof JMenu menu) {
      children = menu.getMenuComponents();
    } else if (parent instanceof Container container) {
      children = container.getComponents();
    }
    return Stream.concat(Stream.of(parent), Stream.of(children).flatMap(AppFixture::family));
  }
}
