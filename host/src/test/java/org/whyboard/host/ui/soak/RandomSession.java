package org.whyboard.host.ui.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Window;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.rules.Game;
import org.whyboard.rules.Library;

/**
 * Thousands of random actions on the real window. It fails on an uncaught exception, and prints the
 * memory in use and the event thread's longest wait. It takes minutes and needs a real display, so
 * it runs only by name, as docs/performance.md shows.
 */
class RandomSession {
  private static final int ACTIONS = Integer.getInteger("actions", 10_000);
  private static final long SEED = Long.getLong("seed", 1);

  @TempDir Path data;
  @TempDir Path files;

  @Test
  void nothingGoesUncaught() throws IOException, AWTException {
    fillFolder();
    List<String> uncaught = new ArrayList<>();
    Set<String> seen = new TreeSet<>();
    Deque<String> latest = new ArrayDeque<>();
    try (AppFixture app = AppFixture.start(data);
        Pulse pulse = new Pulse()) {
      Monkey monkey = new Monkey(app, SEED, files);
      for (int action = 1; action <= ACTIONS; action++) {
        latest.add(monkey.act());
        if (latest.size() > 8) {
          latest.remove();
        }
        AppFixture.ask(Desktop::reachable).forEach(window -> seen.add(kind(window)));
        for (Throwable failure : app.takeUncaught()) {
          uncaught.add(failure + " at action " + action + ", after " + latest);
          failure.printStackTrace(System.out);
        }
        if (action % 1000 == 0) {
          System.gc();
          System.out.printf(
              "%d actions: %d MB in use, %d threads, %d windows, longest wait %d ms%n",
              action,
              ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
              Thread.activeCount(),
              Window.getWindows().length,
              pulse.longestMillis());
        }
      }
    }
    System.out.println("Windows seen: " + seen);
    assertThat(uncaught).isEmpty();
  }

  private void fillFolder() throws IOException {
    for (String id : TestGames.ids()) {
      Game game = TestGames.game(id);
      for (String name : Library.files(game)) {
        Files.write(files.resolve(id + " " + name.replace('/', ' ')), Library.read(game, name));
      }
    }
    Files.writeString(files.resolve("slip.pdn"), "[Variant \"outwit\"]\n1. f4-f2 e6-b3 *\n");
    ProbeJar.withId("probe").writeIn(files);
    FileDialogs.startIn(files);
  }

  private static String kind(Window window) {
    return window.getName().replaceAll("\\d+$", "");
  }
}
