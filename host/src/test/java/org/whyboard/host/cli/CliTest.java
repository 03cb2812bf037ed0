package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CliTest {
  @TempDir Path data;

  private CliRun run(String... arguments) {
    return CliRun.of(data, arguments);
  }

  @Test
  void gamesListsTheTwoThatAreBuiltIn() {
    assertThat(run("games", "--json").json())
        .isEqualTo(
            JsonParser.parseString(
                """
                [{"id": "outwit", "name": "Outwit", "seats": ["light", "dark"],
                  "plugin": "outwit", "version": "1.1.0"},
                 {"id": "game44", "name": "Game 44", "seats": ["black", "red", "yellow", "white"],
                  "plugin": "game44", "version": "1.1.0"}]
                """));
    assertThat(run("games").lines()).hasSize(2);
  }

  @Test
  void movesTakesAPositionAndOptions() {
    assertThat(run("moves", "Outwit", "--position", "light d5:l f8:d").lines())
        .containsExactly("d5-a5", "d5-d1", "d5-d10", "d5-i5");
    assertThat(run("moves", "game44", "--option", "layout=sides", "--option=hemmed=pass").lines())
        .hasSize(3);
  }

  @Test
  void explainGivesTheStepsAsJson() {
    CliRun run = run("explain", "outwit", "D9I9", "--json", "--position", "light d9:l e6:d");
    JsonObject json = run.json().getAsJsonObject();
    assertThat(run.status()).isZero();
    assertThat(json.keySet()).containsExactly("legal", "move", "steps", "position", "outcome");
    assertThat(json.get("move").getAsString()).isEqualTo("d9-i9");
    assertThat(json.getAsJsonArray("steps").get(1))
        .hasToString(
            "{\"rule\":\"stop-edge\",\"cells\":[\"i9\"],"
                + "\"text\":\"It stops on i9, because that is the edge of the board.\"}");
    assertThat(json.get("position").getAsString()).isEqualTo("dark e6:d i9:l");
    assertThat(json.get("outcome")).hasToString("{\"winners\":[\"light\"],\"rule\":\"win\"}");
  }

  @Test
  void anIllegalMoveIsExplainedWithStatusOne() {
    CliRun run = run("explain", "outwit", "f4-f3", "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith(
            "{\"legal\":false,\"rule\":\"slide-all-the-way\",\"cells\":[\"f4\",\"f3\",\"f1\"],");
    assertThat(run("explain", "outwit", "f4-f3").out()).contains("go on to f1");
  }

  @Test
  void explainDrawsTheBoardAboveNumberedSteps() {
    assertThat(run("explain", "outwit", "f4-f1").lines())
        .contains(" 1  +  +  +  .  . [l] .  .  l", "    a  b  c  d  e  f  g  h  i")
        .contains("  2. It stops on f1, because that is the edge of the board. [stop-edge]");
  }

  @Test
  void perftEndsWithTheCountAlone() {
    assertThat(run("perft", "outwit", "3").lines()).containsExactly("24428");
    assertThat(run("perft", "outwit", "0").lines()).containsExactly("1");
    assertThat(run("perft", "game44", "2", "--divide").lines()).hasSize(6).endsWith("14");
    assertThat(run("perft", "outwit", "3", "--option", "draw-after=1").lines())
        .containsExactly("24428");
  }

  @Test
  void benchReportsPlayoutsAndMoves() {
    JsonObject result =
        run("bench", "game44", "--seconds", "1", "--json")
            .json()
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject();
    assertThat(result.get("game").getAsString()).isEqualTo("game44");
    assertThat(result.get("movesPerSecond").getAsLong())
        .isGreaterThan(result.get("playoutsPerSecond").getAsLong());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "moves chess|chess",
        "moves|Something is missing",
        "moves outwit extra|\"extra\" was not expected",
        "moves outwit --colour|no option --colour",
        "moves outwit --position|--position needs a value",
        "moves outwit --position=light,a1:l,e5:d|Dark's corner",
        "moves game44 --option layout=round|corners or sides",
        "explain outwit banana|is not a move",
        "explain outwit f4-z9|no square \"z9\"",
        "perft outwit deep|DEPTH must be a whole number",
        "games --lang ?|not a language tag",
        "explian|neither a command nor a file"
      })
  void aBadCallGetsOneLineAndStatusTwo(String line, String cause) {
    CliRun run = run(line.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines()).singleElement().asString().contains(cause);
  }

  @Test
  void everyCommandHasCompleteHelp() {
    assertThat(run("--help").out()).contains(Commands.NAMES).doesNotContain("{");
    for (String name : Commands.NAMES) {
      CliRun run = run(name, "--help");
      assertThat(run.status()).isZero();
      assertThat(run.out()).startsWith("Usage: whyboard " + name).doesNotContain("{");
    }
  }

  @Test
  void aFlagWithAValueMayComeBeforeTheCommand() {
    assertThat(run("--option", "layout=sides", "moves", "game44").lines()).hasSize(3);
  }

  @Test
  void anEmptyNameIsNoFolder() {
    assertThat(run("games", "--data-dir", "").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"true,2,1", "false,0,0"})
  void lostOutputIsAnErrorUnlessItsReaderHasGone(boolean toFile, int status, int complaints)
      throws IOException {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    try (OutputStream out = toFile ? fullFile() : new PipedOutputStream()) {
      Cli cli = new Cli(new Terminal(out, err, InputStream.nullInputStream(), false));
      assertThat(cli.run("perft", "outwit", "1", "--divide", "--data-dir", data.toString()))
          .isEqualTo(status);
    }
    assertThat(err.toString(StandardCharsets.UTF_8).lines()).hasSize(complaints);
  }

  private OutputStream fullFile() throws IOException {
    return new FileOutputStream(data.resolve("out.txt").toFile()) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        throw new IOException("Auf dem Gerät ist kein Speicherplatz mehr verfügbar");
      }
    };
  }
}
