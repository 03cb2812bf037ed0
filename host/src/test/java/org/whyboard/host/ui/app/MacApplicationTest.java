package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;
import static org.whyboard.host.ui.app.AppFixture.run;

import java.awt.Window;
import java.awt.desktop.QuitResponse;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.rules.Text;

/** Asks of the real window what macOS would. */
class MacApplicationTest {
  @TempDir Path folder;
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private AppFixture app;
  private MacApplication mac;

  @BeforeEach
  void start() {
    app = AppFixture.start(folder.resolve("data"), "outwit");
    mac = new MacApplication(app.application(), noting("about"), noting("settings"));
  }

  @AfterEach
  void close() {
    app.close();
  }

  @Test
  void aLogoutGoesOnWhenNothingIsUnsaved() {
    logOut();
    app.await("the end", app::hasExited);
    assertThat(heard).isEmpty();
  }

  @Test
  void aLogoutGoesOnOnceTheWorkIsSaved() {
    app.play("f4-f1");
    logOut();
    app.dialog("message").button("choice.0").click();
    app.chooseFile(folder.resolve("kept"));
    app.await("the end", app::hasExited);
    assertThat(heard).isEmpty();
    assertThat(folder.resolve("kept.pdn")).content().contains("f4-f1");
  }

  @Test
  void everyWayOfNotSavingStopsALogout() {
    app.play("f4-f1");
    logOut();
    app.dialog("message").button("cancel").click();
    app.await("the first no", () -> heard.size() == 1);

    logOut();
    app.dialog("message").button("choice.0").click();
    app.await("the chooser", () -> app.showing("chooser") != null);
    run(() -> ((JFileChooser) app.showing("chooser")).cancelSelection());
    app.await("the second no", () -> heard.size() == 2);

    logOut();
    app.dialog("message").button("choice.0").click();
    app.chooseFile(folder.resolve("gone/lost.pdn"));
    app.await("the failure", () -> app.isShowing("its folder is not there"));
    app.dialog("message").button("cancel").click();
    app.await("the third no", () -> heard.size() == 3);

    assertThat(heard).containsOnly("cancelled");
    assertThat(app.hasExited()).isFalse();
  }

  @Test
  void nothingStacksASecondDialogOnAQuestion() {
    app.play("f4-f1");
    SwingUtilities.invokeLater(
        () -> app.frame().dispatchEvent(new WindowEvent(app.frame(), WindowEvent.WINDOW_CLOSING)));
    app.dialog("message");
    logOut();
    run(mac::showAbout);
    assertThat(heard).containsExactly("cancelled");
    assertThat(ask(MacApplicationTest::questions)).isOne();

    app.dialog("message").button("cancel").click();
    app.await("no question", () -> questions() == 0);
    run(mac::showAbout);
    run(mac::showSettings);
    assertThat(heard).containsExactly("cancelled", "about", "settings");
  }

  @Test
  void aFileFromTheFinderOpens() throws IOException {
    Path file = folder.resolve("Zoe.pdn");
    Files.writeString(file, "[Variant \"outwit\"]\n[Event \"Final\"]\n1. f4-f1 *\n");
    run(() -> mac.open(List.of(file.toFile())));
    app.await("the file", () -> app.document().title().equals("Final"));
  }

  private static long questions() {
    return Stream.of(Window.getWindows())
        .filter(window -> window.isShowing() && "message".equals(window.getName()))
        .count();
  }

  private Act noting(String id) {
    return Act.of(id, Text.verbatim(id), () -> heard.add(id));
  }

  private void logOut() {
    QuitResponse response =
        new QuitResponse() {
          @Override
          public void performQuit() {
            heard.add("performed");
          }

          @Override
          public void cancelQuit() {
            heard.add("cancelled");
          }
        };
    SwingUtilities.invokeLater(() -> mac.quit(response));
  }
}
