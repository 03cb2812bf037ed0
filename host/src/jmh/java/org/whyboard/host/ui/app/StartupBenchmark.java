package org.whyboard.host.ui.app;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Graphics;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.whyboard.host.cli.Main;

/**
 * Times, in fresh JVMs that take turns, an empty FlatLaf window, Whyboard's home screen and a
 * usable board. It needs a display. Arguments: the number of rounds, then flags for the JVMs.
 */
public final class StartupBenchmark {
  private static final String PAINTED = "painted";
  private static final String COMPLETE = "complete";

  private StartupBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    int rounds = arguments.length == 0 ? 11 : Integer.parseInt(arguments[0]);
    List<String> flags = Stream.of(arguments).skip(1).toList();
    Path data = Files.createTempDirectory("whyboard-startup");
    List<Long> empty = new ArrayList<>();
    List<Long> home = new ArrayList<>();
    List<Long> board = new ArrayList<>();
    List<Long> complete = new ArrayList<>();
    for (int round = 0; round <= rounds; round++) {
      Map<String, Long> baseline = time(EmptyWindow.class, flags, data);
      Map<String, Long> bare = time(FirstBoard.class, flags, data);
      Map<String, Long> whyboard = time(FirstBoard.class, flags, data, "--game", "outwit");
      if (round > 0) { // The first round only fills the disk cache.
        empty.add(baseline.get(PAINTED));
        home.add(bare.get(PAINTED));
        board.add(whyboard.get(PAINTED));
        complete.add(whyboard.get(COMPLETE));
      }
    }
    report("empty FlatLaf window", empty, empty);
    report("home screen", home, empty);
    report("usable board", board, empty);
    report("menus and features too", complete, empty);
    try (Stream<Path> files = Files.walk(data)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
  }

  /** Returns the milliseconds from starting a program to each line that it prints. */
  private static Map<String, Long> time(
      Class<?> program, List<String> flags, Path data, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), program.getName()));
    command.addAll(List.of("--data-dir", data.toString()));
    command.addAll(List.of(arguments));
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Map<String, Long> times = new HashMap<>();
    try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
      lines.lines().forEach(line -> times.put(line, (System.nanoTime() - start) / 1_000_000));
    }
    if (process.waitFor() != 0 || !times.containsKey(PAINTED)) {
      throw new IllegalStateException(program.getSimpleName() + " did not open its window");
    }
    return times;
  }

  private static void report(String name, List<Long> times, List<Long> baseline) {
    System.out.printf(
        Locale.ROOT,
        "%-24s median %5d ms (%d to %d), %.2f times the empty window%n",
        name,
        median(times),
        Collections.min(times),
        Collections.max(times),
        (double) median(times) / median(baseline));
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

  /** The real program, whose main method returns once the board is painted. */
  public static final class FirstBoard {
    private FirstBoard() {}

    public static void main(String[] arguments) {
      PrintStream out = System.out;
      Main.main(arguments);
      out.println(PAINTED);
      SwingUtilities.invokeLater(
          () -> {
            out.println(COMPLETE);
            System.exit(0);
          });
    }
  }
}
