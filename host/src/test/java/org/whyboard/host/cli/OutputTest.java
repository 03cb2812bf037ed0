package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What reaches standard output, and what happens when nobody reads it. */
class OutputTest {
  private static final String OUTWIT = "[Variant \"outwit\"]\n";

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private CliRun run(String... arguments) {
    return CliRun.of(folder.resolve("data"), arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--json", "--game=outwit"})
  void replayStopsOnceItsReaderHasGone(String flag) throws IOException {
    String huge = OUTWIT + "1. f4-f1 {" + "word\n".repeat(50_000) + "} e6-b3 *\n\n";
    // Reading either of these would be reported on standard error.
    String first = file("a.pdn", huge + "[Variant \"hexdame\"]\n1. a1-a2 *\n");
    String second = folder.resolve("missing.pdn").toString();
    AtomicInteger writes = new AtomicInteger();
    OutputStream closedPipe =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            writes.incrementAndGet();
            throw new IOException("Broken pipe");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Cli cli = new Cli(new Terminal(closedPipe, err, InputStream.nullInputStream(), false));
    String data = "--data-dir=" + folder.resolve("data");
    assertThat(cli.run("replay", first, second, flag, data)).isZero();
    assertThat(err.size()).isZero();
    assertThat(writes).hasValue(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {0x7f, 0x9b, 0x9d, 0x202e, 0x2066, 0xe0041})
  void jsonSpellsOutControlCharacters(int control) throws IOException {
    String name = "a" + Character.toString(control) + "31mb";
    CliRun run = run("replay", file("a.pdn", OUTWIT + "[Event \"" + name + "\"] f4-f1"), "--json");
    assertThat(run.out()).doesNotContain(Character.toString(control));
    assertThat(run.json().getAsJsonObject().getAsJsonObject("tags").get("Event").getAsString())
        .isEqualTo(name);
  }

  @Test
  void jsonKeepsLettersAsTheyAre() {
    assertThat(Json.escapeControls("\"Zoë 😀 $1 \\\\\u009b\""))
        .isEqualTo("\"Zoë 😀 $1 \\\\\\u009b\"");
  }

  @Test
  void replaySaysHowManyMovesItRead() throws IOException {
    CliRun run = run("replay", file("a.pdn", OUTWIT + "1. f4-f1 e6-b3 *\n\n" + OUTWIT + "{Hm} *"));
    assertThat(run.lines())
        .containsSubsequence(
            "2 moves were read.", "No moves were read.", "No moves were read in one record.");
    assertThat(run.status()).isZero();
  }
}
