package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.ProbeJar;

/** Whatever a plugin's rules do, a command ends with one line that names the plugin. */
class FaultyPluginTest {
  @TempDir Path data;

  private void install(String fault) throws IOException {
    ProbeJar.withId("moody").set("probe.moves", fault).writeIn(data.resolve("plugins"));
  }

  private static void requireOneLine(CliRun run, String call, String words) {
    assertThat(run.err()).as(call).hasLineCount(1).contains("“moody”", words);
    assertThat(run.status()).as(call).isNotZero();
  }

  @ParameterizedTest
  @CsvSource({"throw, out of order", "error, out of order", "recurse, StackOverflowError"})
  void everyCommandNamesAPluginThatThrows(String fault, String words) throws IOException {
    install(fault);
    Path record = Files.writeString(data.resolve("game.pdn"), "[Variant \"moody\"] 1. f4-f1 *");

    for (String[] call :
        new String[][] {
          {"perft", "moody", "3"},
          {"moves", "moody"},
          {"explain", "moody", "f4-f1"},
          {"bench", "moody"},
          {"solve", "moody"},
          {"hint", "moody"},
          {"review", record.toString()},
          {"match", "moody"},
          {"replay", record.toString()},
          {"export", record.toString(), "-o", data.resolve("game.png").toString()}
        }) {
      requireOneLine(CliRun.of(data, call), call[0], words);
    }
  }

  @Test
  @Tag("sweep")
  void perftNamesAPluginThatNeverAnswers() throws IOException {
    install("wait");

    requireOneLine(CliRun.of(data, "perft", "moody", "3"), "perft", "did not answer");
  }
}
