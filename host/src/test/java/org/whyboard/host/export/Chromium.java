package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the installed Chromium, without a window, on a local file. */
final class Chromium {
  private static final String SETTING = "whyboard.chromium";

  private Chromium() {}

  /** Returns the page's document once its scripts have run. */
  static String load(Path page, Path scratch) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                find(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + Files.createTempDirectory(scratch, "profile"),
                "--dump-dom"));
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--no-sandbox");
    }
    command.add(page.toUri().toString());
    Path output = scratch.resolve("document.html");
    Path errors = scratch.resolve("errors.txt");
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(browser.waitFor(3, TimeUnit.MINUTES)).as("Chromium finished").isTrue();
      assertThat(browser.exitValue()).as("%s", Files.readString(errors)).isZero();
      return Files.readString(output);
    } finally {
      browser.descendants().forEach(ProcessHandle::destroyForcibly);
      browser.destroyForcibly();
    }
  }

  private static String find() {
    String chosen = System.getProperty(SETTING, "");
    if (!chosen.isEmpty()) {
      return chosen;
    }
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .flatMap(
            folder ->
                Stream.of("chromium", "chromium-browser", "google-chrome")
                    .map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> new AssertionError("Install Chromium, or name it with -D" + SETTING))
        .toString();
  }
}
