package org.whyboard.bench;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Graphics;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.cli.Main;

/**
 * Times, in fresh JVMs that take turns, an empty FlatLaf window, Whyboard's home screen and a
 * usable board. It needs a display. Arguments: the number of rounds, then the portable program's
 * folder if that is to be timed too.
 */
public final class StartupBenchmark {
  private static final String PAINTED = "painted";
  private static final String ANSWERING = "answering";
  private static final String COMPLETE = "complete";
  private static final String EMPTY = "empty FlatLaf window";

  private final Map<String, List<Long>> results = new LinkedHashMap<>();
  private final Path data;

  private StartupBenchmark(Path data) {
    this.data = data;
  }

  public static void main(String[] arguments) throws Exception {
    int rounds = arguments.length == 0 ? 11 : Integer.parseInt(arguments[0]);
    List<String> jar = java(Path.of(System.getProperty("java.home")), classPath());
    StartupBenchmark benchmark = new StartupBenchmark(Files.createTempDirectory("whyboard"));
    for (int round = 0; round <= rounds; round++) {
      benchmark.note(EMPTY, benchmark.time(jar, EmptyWindow.class).get(PAINTED));
      benchmark.timeWhyboard("JAR", jar);
      if (arguments.length > 1) {
        // Its runtime holds Whyboard, the class data and the launcher's options.
        Path runtime = Path.of(arguments[1], "lib", "runtime");
        benchmark.timeWhyboard("portable", java(runtime, ownFolder()));
      }
      if (round == 0) {
        benchmark.results.clear(); // The first round only fills the disk cache.
      }
    }
    benchmark.results.forEach(benchmark::report);
    try (Stream<Path> files = Files.walk(benchmark.data)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  private static List<String> java(Path home, String classPath) {
    return List.of(home.resolve("bin/java").toString(), "-cp", classPath);
  }

  private static String classPath() {
    return System.getProperty("java.class.path");
  }

  private static String ownFolder() throws URISyntaxException {
    URL source = StartupBenchmark.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(source.toURI()).toString();
  }

  private void timeWhyboard(String form, List<String> java)
      throws IOException, InterruptedException {
    note(form + ": home screen", time(java, FirstScreen.class).get(PAINTED));
    Map<String, Long> board = time(java, FirstScreen.class, "--game", "outwit");
    note(form + ": board", board.get(PAINTED));
    note(form + ": a tap's turn", board.get(ANSWERING));
    note(form + ": cards and menus", board.get(COMPLETE));
  }

  private void note(String name, @Nullable Long millis) {
    if (millis == null) {
      throw new IllegalStateException("Never seen: " + name);
    }
    results.computeIfAbsent(name, first -> new ArrayList<>()).add(millis);
  }

  /** Returns the milliseconds from starting a program to each line that it prints. */
  private Map<String, Long> time(List<String> java, Class<?> program, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(java);
    command.addAll(List.of(program.getName(), "--data-dir", data.toString()));
    command.addAll(List.of(arguments));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Map<String, Long> times = new HashMap<>();
    try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
      lines.lines().forEach(line -> times.put(line, (System.nanoTime() - start) / 1_000_000));
    }
    if (process.waitFor() != 0) {
      throw new IllegalStateException(program.getSimpleName() + " failed");
    }
    return times;
  }

  private void report(String name, List<Long> times) {
    System.out.printf(
        Locale.ROOT,
        "%-26s median %5d ms (%d to %d), %.2f times the empty window%n",
        name,
        median(times),
        Collections.min(times),
        Collections.max(times),
        (double) median(times) / median(results.getOrDefault(EMPTY, List.of())));
  }

  private static long median(List<Long> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  /** The baseline: a FlatLaf window with nothing in it, until it is painted. */
  public static final class EmptyWindow {
    private EmptyWindow() {}

    public static void main(String[] arguments) {
      SwingUtilities.invokeLater(EmptyWindow::show);
    }

    private static void show() {
      FlatLightLaf.setup();
      JFrame frame = new JFrame("Empty");
      frame.add(
          new JPanel() {
            @Override
            protected void paintComponent(Graphics g) {
              super.paintComponent(g);
              SwingUtilities.invokeLater(EmptyWindow::end);
            }
          });
      frame.setSize(1024, 768);
      frame.setVisible(true);
    }

    private static void end() {
      System.out.println(PAINTED);
      System.exit(0);
    }
  }

  /** The real program, whose main method returns once the first screen is painted. */
  public static final class FirstScreen {
    private FirstScreen() {}

    public static void main(String[] arguments) throws Exception {
      PrintStream out = System.out;
      Main.main(arguments);
      out.println(PAINTED);
      // A tap at this very moment would wait in the same queue.
      takeTurn();
      out.println(ANSWERING);
      takeTurn(); // After the menus,
      takeTurn(); // and after they are painted.
      out.println(COMPLETE);
      System.exit(0);
    }

    private static void takeTurn() throws InterruptedException, InvocationTargetException {
      SwingUtilities.invokeAndWait(() -> {});
    }
  }
}
