package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.ui.present.SlideFixture;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** The probe reports every call that it gets on the event thread as an uncaught error. */
@Tag("sweep")
class EventThreadTest {
  /** These leave the game, or open the system's own windows. */
  private static final List<String> SPARED =
      List.of("file.quit", "file.recent", "export.print", "teach.present");

  @TempDir Path data;

  @BeforeEach
  void installTheProbe() throws IOException {
    ProbeJar.withId("spy").writeIn(data.resolve("plugins"));
  }

  @Test
  void aCallOnTheEventThreadIsNoticed() {
    try (AppFixture app = AppFixture.start(data, "spy")) {
      Referee referee = app.snapshot().referee();
      Position position = app.snapshot().position();

      run(() -> referee.start(position).moves());

      assertThat(app.takeUncaught()).anyMatch(one -> one.getMessage().endsWith("event thread"));
    }
  }

  @Test
  void noMenuItemCallsAPluginOnTheEventThread() throws IOException {
    Path file = data.resolve("game.pdn");
    try (AppFixture app = AppFixture.start(data, "spy")) {
      app.open(
          Files.writeString(file, "[Variant \"spy\"] 1. f4-f1 g4-i4 (1... d7-d10) 2. f1-d1 *"));
      int chosen = 0;
      for (String id : ask(() -> menuItems(app).map(JMenuItem::getName).toList())) {
        run(app.session().navigator()::toStart);
        app.play("f4-f1");
        JMenuItem item =
            ask(() -> menuItems(app).filter(one -> id.equals(one.getName())).findFirst())
                .orElse(null);
        if (item != null && ask(item::isEnabled) && SPARED.stream().noneMatch(id::startsWith)) {
          SwingUtilities.invokeLater(() -> item.doClick(0));
          closeWhatOpens(app);
          assertThat(app.takeUncaught()).as(id).isEmpty();
          assertThat(app.snapshot().referee().gameId()).as(id).isEqualTo("spy");
          chosen++;
        }
      }
      assertThat(chosen).isGreaterThan(40);
    }
  }

  @Test
  void norDoesPlayingOnTheProjector() {
    try (AppFixture app = AppFixture.start(data, "spy")) {
      app.menu("teach.present");
      SlideFixture slides = SlideFixture.in(app, "presentation");
      slides.click("f4", "f2").shows("slide.voice", "Not allowed");
      slides.press(KeyEvent.VK_C).click("f4", "f1").says("from f4 to f1");
      slides.press(KeyEvent.VK_SPACE).says("Dark ").press(KeyEvent.VK_U, KeyEvent.VK_Q);
      slides.shows("slide.voice", "Predict");

      assertThat(app.takeUncaught()).isEmpty();
    }
  }

  private static Stream<JMenuItem> menuItems(AppFixture app) {
    return AppFixture.family(app.frame().getJMenuBar())
        .filter(part -> part instanceof JMenuItem && !(part instanceof JMenu))
        .filter(part -> part.getName() != null)
        .map(JMenuItem.class::cast);
  }

  private static void closeWhatOpens(AppFixture app) {
    app.robot().waitForIdle();
    app.settle();
    app.robot().waitForIdle();
    run(
        () -> {
          Stream.of(Window.getWindows()).filter(Dialog.class::isInstance).forEach(Window::dispose);
          app.session().presenter().close();
          app.session().computer().pause();
        });
  }
}
