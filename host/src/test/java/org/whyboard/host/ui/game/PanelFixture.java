package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.assertj.swing.timing.Timeout;
import org.jspecify.annotations.Nullable;
import org.whyboard.embed.WhyboardPanel;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.testing.Screenshots;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Motion;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.rules.Cell;

/** The public panel in a window of its own, worked with a real pointer and real keys. */
final class PanelFixture implements AutoCloseable {
  final Robot robot = BasicRobot.robotWithNewAwtHierarchyWithoutScreenLock();
  final FrameFixture window;
  final WhyboardPanel panel;
  final GamePanel gamePanel;
  final BoardView board;

  private final Locale earlierLanguage = Language.current();
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  private final Thread.@Nullable UncaughtExceptionHandler earlierHandler =
      Thread.getDefaultUncaughtExceptionHandler();

  /** Shows the parts that are named, or else all. */
  PanelFixture(String game, String text, WhyboardPanel.Part... parts) {
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    Language.choose(Locale.ENGLISH);
    Motion.choose(true, 100);
    robot.settings().delayBetweenEvents(10);
    robot.settings().eventPostingDelay(10);
    run(() -> Themes.apply(Theme.LIGHT, 100));
    panel =
        ask(
            () ->
                WhyboardPanel.builder()
                    .record("[Variant \"" + game + "\"] " + text + " *")
                    .parts(parts.length == 0 ? WhyboardPanel.Part.values() : parts)
                    .build());
    panel.ready().toCompletableFuture().join();
    JFrame frame = ask(JFrame::new);
    run(() -> frame.add(panel));
    window = new FrameFixture(robot, frame);
    window.show(new Dimension(900, 660));
    gamePanel = robot.finder().findByType(frame, GamePanel.class);
    board = gamePanel.board().view();
    robot.focusAndWaitForFocusGain(board);
  }

  static PanelFixture at(String game, String position) {
    return new PanelFixture(game, "[FEN \"" + position + "\"]");
  }

  Snapshot now() {
    robot.waitForIdle();
    await(() -> gamePanel.session().isIdle());
    return ask(() -> gamePanel.session().now());
  }

  Cell cell(String name) {
    return now().referee().board().cell(name);
  }

  private Point point(String name) {
    Cell cell = cell(name);
    return ask(() -> board.pointOf(cell));
  }

  void click(String... cells) {
    for (String cell : cells) {
      robot.click(board, point(cell));
    }
    now();
  }

  void drag(MouseButton button, String from, String to) {
    Point end = point(to);
    robot.pressMouse(board, point(from), button);
    robot.moveMouse(board, end.x + 3, end.y + 3);
    robot.moveMouse(board, end);
    robot.releaseMouse(button);
    now();
  }

  void press(int... keys) {
    for (int key : keys) {
      robot.pressAndReleaseKey(key);
      now();
    }
  }

  /** Chooses an action as a menu would, without waiting for a dialog that it opens. */
  void perform(String id) {
    now();
    Act act = gamePanel.actions().get(id);
    assertThat(ask(act::isEnabled)).as(id).isTrue();
    SwingUtilities.invokeLater(() -> act.actionPerformed(new ActionEvent(gamePanel, 0, id)));
    now();
  }

  DialogFixture dialog(String name) {
    return window.dialog(name, Timeout.timeout(1, TimeUnit.MINUTES));
  }

  /** Returns a component's accessible name, once it is showing. */
  String words(String name) {
    now();
    await(() -> !robot.finder().findAll(gamePanel, each -> name.equals(each.getName())).isEmpty());
    Component found = robot.finder().findByName(gamePanel, name, false);
    return ask(() -> found.getAccessibleContext().getAccessibleName());
  }

  List<Overlay> overlays() {
    now();
    return ask(() -> Objects.requireNonNull(board.scene()).overlays());
  }

  List<String> marked(Overlay.Mark mark) {
    return overlays().stream()
        .filter(overlay -> overlay instanceof Overlay.Marked marked && marked.mark() == mark)
        .map(overlay -> overlay.cells().get(0).name())
        .toList();
  }

  /** Returns the move list as a screen reader finds it. */
  List<AccessibleContext> moves() {
    now();
    AccessibleContext list =
        robot.finder().findByName(gamePanel, "moves.list").getAccessibleContext();
    return ask(
        () ->
            IntStream.range(0, list.getAccessibleChildrenCount())
                .mapToObj(i -> list.getAccessibleChild(i).getAccessibleContext())
                .toList());
  }

  void clickMove(int index) {
    Rectangle box = moves().get(index).getAccessibleComponent().getBounds();
    Point middle = new Point((int) box.getCenterX(), (int) box.getCenterY());
    robot.click(robot.finder().findByName(gamePanel, "moves.list"), middle);
    now();
  }

  void await(BooleanSupplier condition) {
    Pause.pause(
        new Condition("the panel") {
          @Override
          public boolean test() {
            return ask(condition::getAsBoolean);
          }
        },
        Timeout.timeout(1, TimeUnit.MINUTES));
  }

  void screenshot(String name) {
    now();
    robot.waitForIdle();
    Screenshots.save("panel-" + name, ask(() -> Screenshots.of(window.target())));
  }

  @Override
  public void close() {
    robot.cleanUp();
    Motion.choose(false, 100);
    Language.choose(earlierLanguage);
    Thread.setDefaultUncaughtExceptionHandler(earlierHandler);
    if (!uncaught.isEmpty()) {
      throw new AssertionError("Uncaught in the panel", uncaught.get(0));
    }
  }
}
