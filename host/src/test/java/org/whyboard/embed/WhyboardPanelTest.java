package org.whyboard.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JTextArea;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.event.ChangeListener;
import javax.swing.plaf.metal.MetalLookAndFeel;
import javax.tools.ToolProvider;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.embed.WhyboardPanel.Part;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.Screenshots;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.game.GamePanel;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.rules.Board;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;

class WhyboardPanelTest {
  private final Robot robot = BasicRobot.robotWithNewAwtHierarchyWithoutScreenLock();

  @AfterEach
  void closeWindows() {
    robot.cleanUp();
  }

  private static WhyboardPanel ready(WhyboardPanel.Builder builder) {
    return ask(builder::build).ready().toCompletableFuture().join();
  }

  private static int plyAfter(WhyboardPanel panel, Runnable cause) throws Exception {
    CompletableFuture<Integer> heard = new CompletableFuture<>();
    run(() -> panel.addChangeListener(event -> heard.complete(panel.ply())));
    cause.run();
    return heard.get(1, TimeUnit.MINUTES);
  }

  @Test
  void twoPanelsInOneWindowKeepTheirKeysApart() throws Exception {
    WhyboardPanel.Builder builder = WhyboardPanel.builder().game("outwit").record("f4-f1 g4-i4");
    WhyboardPanel left = ready(builder.parts());
    WhyboardPanel right = ready(builder.ply(1).parts(WhyboardPanel.Part.WHY));
    JFrame frame = ask(JFrame::new);
    run(
        () -> {
          frame.setLayout(new GridLayout(1, 2));
          frame.add(left);
          frame.add(right);
        });
    robot.showWindow(frame, new Dimension(1000, 500));
    robot.focusAndWaitForFocusGain(robot.finder().findByName(right, "board"));

    assertThat(plyAfter(right, () -> robot.pressAndReleaseKey(KeyEvent.VK_DOWN))).isEqualTo(2);
    assertThat(ask(left::ply)).isZero();
    assertThat(plyAfter(left, () -> run(() -> left.showPly(99)))).isEqualTo(2);
    assertThat(robot.finder().findByName(left, "why", false).isShowing()).isFalse();
    assertThat(robot.finder().findByName(right, "why", false).isShowing()).isTrue();
  }

  @Test
  void aDataFolderDecidesWhichGamesThereAre(@TempDir Path data) throws IOException {
    ProbeJar.withId("mine").writeIn(data.resolve("plugins"));
    assertThat(ask(ready(WhyboardPanel.builder().game("mine").dataFolder(data))::record))
        .contains("[Variant \"mine\"]");
  }

  @Test
  void aLibrarysFileSpeaksTheReadersLanguage() {
    byte[] sample = Library.read(TestGames.game("outwit"), "samples/the-wall.pdn");
    WhyboardPanel.Builder builder =
        WhyboardPanel.builder().record(new String(sample, StandardCharsets.UTF_8));
    Locale before = Language.current();
    Language.choose(Locale.GERMAN);
    try {
      assertThat(ask(ready(builder)::record)).contains("Die Mauer ist fertig.");
    } finally {
      Language.choose(before);
    }
  }

  @Test
  void aListenerThatWasRemovedHearsNothing() throws Exception {
    WhyboardPanel panel = ready(WhyboardPanel.builder().game("outwit").record("f4-f1 g4-i4"));
    List<Object> heard = new ArrayList<>();
    ChangeListener listener = heard::add;
    run(() -> panel.addChangeListener(listener));
    run(() -> panel.removeChangeListener(listener));
    assertThat(plyAfter(panel, () -> run(() -> panel.showPly(2)))).isEqualTo(2);
    assertThat(ask(heard::isEmpty)).isTrue();
  }

  @Test
  void optionsApplyToANewGameAndToARecordThatNamesNone() {
    WhyboardPanel.Builder builder = WhyboardPanel.builder().game("Game44").options("layout=sides");
    String start = TestGames.referee("game44", "layout=sides").start().toString();

    assertThat(ask(ready(builder)::position)).isEqualTo(start);
    assertThat(ask(ready(builder.record("[Event \"Sides\"]\n\n{Look.} *"))::record))
        .contains("[Options \"layout=sides\"]", "Sides", "Look.");
    assertThat(ask(ready(builder.record("[Options \"layout=corners\"] *"))::position))
        .isNotEqualTo(start);
  }

  @Test
  void whatCannotBeShownIsNamedInThePanel() {
    Map<String, WhyboardPanel.Builder> causes =
        Map.of(
            "chess", WhyboardPanel.builder().game("chess"),
            "colour", WhyboardPanel.builder().game("outwit").options("colour=red"),
            "z9", WhyboardPanel.builder().game("outwit").record("[FEN \"light z9:l\"] *"));
    causes.forEach(
        (cause, builder) -> {
          WhyboardPanel panel = ask(builder::build);
          assertThatThrownBy(() -> panel.ready().toCompletableFuture().join())
              .hasCauseInstanceOf(InputException.class)
              .hasMessageContaining(cause);
          JTextArea message =
              robot.finder().findByName(panel, "whyboard.message", JTextArea.class, false);
          String words = ask(message::getText);
          assertThat(words).contains(cause);
        });
  }

  @Test
  void theManualsExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
    String page = Files.readString(Path.of("../docs/embedding.md"));
    int start = page.indexOf("```java\n") + "```java\n".length();
    Path source =
        Files.writeString(
            folder.resolve("TwoBoards.java"), page.substring(start, page.indexOf("```", start)));
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
        .isZero();

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      Method main = loader.loadClass("TwoBoards").getMethod("main", String[].class);
      run(() -> install(new MetalLookAndFeel()));
      main.invoke(null, (Object) new String[0]);
      FrameFixture window = WindowFinder.findFrame(JFrame.class).withTimeout(60_000).using(robot);
      List<WhyboardPanel> panels =
          robot.finder().findAll(window.target(), WhyboardPanel.class::isInstance).stream()
              .map(WhyboardPanel.class::cast)
              .toList();
      panels.forEach(panel -> panel.ready().toCompletableFuture().join());
      robot.waitForIdle();

      assertThat(ask(() -> panels.stream().map(WhyboardPanel::ply).toList()))
          .containsExactlyInAnyOrder(1, 0);
      assertThat(window.textBox("step.2.text").text()).contains("f1");
      Screenshots.save("panel-example", ask(() -> Screenshots.of(window.target())));
    } finally {
      run(() -> Themes.apply(Theme.LIGHT, 100));
    }
  }

  @ParameterizedTest
  @CsvSource({"630, 380", "410, 380", "240, 240"})
  void theButtonsFitUnderMetal(int width, int height) {
    run(() -> install(new MetalLookAndFeel()));
    try {
      WhyboardPanel.Builder builder = WhyboardPanel.builder().game("outwit").record("f4-f1").ply(1);
      WhyboardPanel panel = ready(builder.parts(Part.CONTROLS, Part.WHY));
      show(panel, width, height, "panel-metal-" + width);
      Container row = (Container) robot.finder().findByName(panel, "controls");
      Rectangle room = ask(() -> new Rectangle(row.getSize()));
      List<Rectangle> buttons =
          ask(() -> Stream.of(row.getComponents()).map(Component::getBounds).toList());

      assertThat(buttons).hasSize(11);
      for (Rectangle button : buttons) {
        assertThat(room.contains(button)).as("%s in %s", button, room).isTrue();
        assertThat(buttons).filteredOn(button::intersects).containsExactly(button);
        assertThat(button.width).isGreaterThanOrEqualTo(16);
      }
    } finally {
      run(() -> Themes.apply(Theme.LIGHT, 100));
    }
  }

  @Test
  void aPlacingGameIsShownAndPlayed() throws Exception {
    WhyboardPanel panel = ready(WhyboardPanel.builder().game("reversi").record("f5 d6").ply(2));
    show(panel, 900, 600, "panel-reversi");

    assertThat(plyAfter(panel, () -> tap(panel, "c3"))).isEqualTo(3);
    assertThat(ask(panel::position)).isEqualTo("white c3:b d4:b e4:b d5:w e5:b f5:b d6:w");
    assertThat(ask(panel::record)).containsIgnoringCase("1. f5 d6 2. c3");
    assertThat(plyAfter(panel, () -> run(() -> panel.showPly(0)))).isZero();
  }

  @Test
  void aPieceIsChosenInMidMove() throws Exception {
    WhyboardPanel panel =
        ready(WhyboardPanel.builder().game("morris").record("a1 b2 d1 d6").ply(4));
    show(panel, 900, 600, "panel-morris");

    assertThat(plyAfter(panel, () -> tap(panel, "g1", "b2"))).isEqualTo(5);
    assertThat(ask(panel::position)).isEqualTo("black a1:w d1:w g1:w d6:b reserve:w6,b7");
    assertThat(ask(panel::record)).contains("3. g1xb2");
  }

  private void show(WhyboardPanel panel, int width, int height, String picture) {
    JFrame frame = ask(JFrame::new);
    run(
        () -> {
          panel.setPreferredSize(new Dimension(width, height));
          frame.add(panel);
        });
    robot.showWindow(frame);
    robot.waitForIdle();
    Screenshots.save(picture, ask(() -> Screenshots.of(frame)));
  }

  private void tap(WhyboardPanel panel, String... cells) {
    BoardView view = robot.finder().findByType(panel, BoardView.class);
    Board board =
        ask(() -> robot.finder().findByType(panel, GamePanel.class).session().snapshot())
            .state()
            .referee()
            .board();
    for (String cell : cells) {
      robot.click(view, ask(() -> view.pointOf(board.cell(cell))));
    }
  }

  /** The example must work in a program that knows nothing of Whyboard's own look. */
  private static void install(LookAndFeel look) {
    try {
      UIManager.setLookAndFeel(look);
    } catch (UnsupportedLookAndFeelException e) {
      throw new AssertionError(e);
    }
  }
}
