package org.whyboard.host.ui.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.VirtualScreen;
import org.whyboard.host.ui.app.AppFixture;

class FullHeapTest {
  @Test
  void afterAPluginHasLeakedAllMemoryItIsNamedAndTheGameSaves(@TempDir Path data)
      throws IOException, InterruptedException {
    ProbeJar.withId("greedy")
        .set("probe.play", "hoard")
        .set("probe.move", "e6-f7")
        .writeIn(data.resolve("plugins"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-Xmx192m", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Teacher.class.getName(), data.toString()));

    Process window = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = window.inputReader().lines().toList().toString();

    assertThat(window.waitFor()).as(printed).isZero();
    assertThat(data.resolve("game.pdn")).content().contains("1. f4-f1 g4-i4 2. f1-d1");
  }

  /** Works the window in a JVM of its own, whose heap can be filled. */
  static final class Teacher {
    private Teacher() {}

    public static void main(String[] arguments) {
      VirtualScreen.install();
      Path data = Path.of(arguments[0]);
      int status = 1;
      try {
        AppFixture app = AppFixture.start(data, "greedy");
        app.play("f4-f1", "g4-i4", "f1-d1", "e6-f7");
        app.awaitNotice("Memory ran out while the plugin “greedy”");
        app.menu("file.save");
        app.chooseFile(data.resolve("game.pdn"));
        app.await("the file", () -> Files.exists(data.resolve("game.pdn")));
        app.screenshot("variants-memory");
        status = 0;
      } catch (RuntimeException | Error failure) {
        failure.printStackTrace(System.out);
      } finally {
        System.exit(status);
      }
    }
  }
}
