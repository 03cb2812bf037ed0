package org.whyboard.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Runs other programs in one folder. They are given paths relative to it, since a JDK's tools on
 * Windows cannot be told a name outside the system's code page.
 *
 * @param prefix what comes before each command, such as "wine"
 */
record Tools(Path folder, List<String> prefix, Map<String, String> environment) {
  private static final int MOST_MINUTES = 20;

  Tools(Path folder) {
    this(folder, List.of(), Map.of());
  }

  static boolean exists(String name) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .anyMatch(folder -> new File(folder, name).canExecute());
  }

  Tools with(String variable, String value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value);
    return new Tools(folder, prefix, more);
  }

  void run(Path program, List<String> arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    command.addAll(arguments);
    run(command);
  }

  /** Shows what a command printed only if it fails. */
  void run(List<String> command) throws IOException, InterruptedException {
    List<String> whole = new ArrayList<>(prefix);
    whole.addAll(command);
    Path log = folder.resolve("last-command.log");
    ProcessBuilder builder = new ProcessBuilder(whole).directory(folder.toFile());
    builder.environment().putAll(environment);
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    boolean ended = process.waitFor(MOST_MINUTES, TimeUnit.MINUTES);
    if (!ended || process.exitValue() != 0) {
      process.destroyForcibly();
      Files.copy(log, System.err);
      String how = ended ? "failed with status " + process.exitValue() : "did not end";
      throw new PackagingException(String.join(" ", whole) + " " + how + ".");
    }
  }
}
