package org.whyboard.host.ui.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.ui.app.AppFixture.ask;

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
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.testing.ProbeJar;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.host.ui.kit.FileDialogs;

/**
 * Thousands of random actions on the real window. It fails on an uncaught exception, or if a game
 * or a use got no action. It prints their counts, the memory in use and the event thread's longest
 * wait. It takes minutes and needs a real display, so it runs only by name, as docs/performance.md
 * shows.
 */
class RandomSession {
  private static final int ACTIONS = Integer.getInteger("actions", 10_000);
  private static final long SEED = Long.getLong("seed", 1);
  private static final int ACTIONS_PER_ERRAND = 40;

  /** AssertJ's robot keeps each window for ten seconds after it opens, with all its pictures. */
  private static final int ROBOT_HOLDS_WINDOWS_MILLIS = 10_500;

  @TempDir Path data;
  @TempDir Path files;

  @Test
  void nothingGoesUncaught() throws IOException, AWTException {
    fillFolder();
    List<String> uncaught = new ArrayList<>();
    Set<String> seen = new TreeSet<>();
    Deque<String> latest = new ArrayDeque<>();
    Map<String, Integer> counts;
    try (AppFixture app = AppFixture.start(data);
        Pulse pulse = new Pulse()) {
      Monkey monkey = new Monkey(app, SEED, files);
      Errands errands = new Errands(app, SEED, files);
      Tally tally = ask(() -> new Tally(app, errands.games()));
      for (int action = 1; action <= ACTIONS; action++) {
        boolean arrives = action % ACTIONS_PER_ERRAND == 1;
        if (arrives) {
          latest.add(errands.next());
        }
        AppFixture.run(tally::countAction);
        latest.add(arrives ? monkey.move() : monkey.act());
        while (latest.size() > 8) {
          latest.remove();
        }
        ask(Desktop::reachable).forEach(window -> seen.add(kind(window)));
        for (Throwable failure : app.takeUncaught()) {
          uncaught.add(failure + " at action " + action + ", after " + latest);
          failure.printStackTrace(System.out);
        }
        if (action % 1000 == 0) {
          report(action, pulse);
        }
      }
      counts = ask(tally::counts);
    }
    System.out.println("Windows seen: " + seen);
    counts.forEach((name, count) -> System.out.printf("%6d %s%n", count, name));
    assertThat(uncaught).isEmpty();
    assertThat(counts).as("what the actions reached").doesNotContainValue(0);
  }

  private static void report(int actions, Pulse pulse) {
    Pause.pause(ROBOT_HOLDS_WINDOWS_MILLIS);
    System.gc();
    System.out.printf(
        "%d actions: %d MB in use, %d threads, %d windows, longest wait %d ms%n",
        actions,
        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
        Thread.activeCount(),
        Window.getWindows().length,
        pulse.longestMillis());
  }

  private void fillFolder() throws IOException {
    Files.writeString(files.resolve("slip.pdn"), "[Variant \"outwit\"]\n1. f4-f2 e6-b3 *\n");
    ProbeJar.withId("probe").writeIn(files);
    FileDialogs.startIn(files);
  }

  private static String kind(Window window) {
    return window.getName().replaceAll("\\d+$", "");
  }
}
