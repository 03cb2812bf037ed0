package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComputerCommandsTest {
  private final Path data;

  ComputerCommandsTest(@TempDir Path data) {
    this.data = data;
  }

  @Test
  void solvePrintsTheWinnerAndLine() {
    CliRun run = CliRun.of(data, "solve", "outwit", "--position", "light a10:l e5:d", "--json");
    assertThat(run.status()).isZero();
    assertThat(run.out().strip()).isEqualTo("{\"winner\":\"light\",\"line\":[\"a10-i10\"]}");
  }

  @Test
  void solveFindsAWinForTheSeatThatIsNotToMove() {
    CliRun run =
        CliRun.of(data, "solve", "outwit", "--position", "light f7:l d1:d", "--depth", "2");
    assertThat(run.lines()).hasSize(3);
    assertThat(run.lines().get(0)).startsWith("Dark can force a win with one more move");
  }

  @Test
  void solveSaysWhenThereIsNone() {
    assertThat(CliRun.of(data, "solve", "game44", "--depth", "4", "--json").out().strip())
        .isEqualTo("{\"winner\":null,\"line\":[]}");
    assertThat(CliRun.of(data, "solve", "game44", "--depth", "4").out())
        .startsWith("Nobody can force a win in the next 4 turns");
  }

  @Test
  void matchRepeatsAndWritesCsv() throws IOException {
    Path csv = data.resolve("games.csv");
    String[] call = {
      "match",
      "game44",
      "--players",
      "Easy, random,random,random",
      "--games",
      "12",
      "--seed",
      "-3",
      "--rotate",
      "--csv",
      csv.toString(),
      "--json"
    };
    CliRun run = CliRun.of(data, call);
    JsonObject json = run.json().getAsJsonObject();
    JsonObject wins = json.getAsJsonObject("wins");

    assertThat(CliRun.of(data, call).out()).isEqualTo(run.out());
    assertThat(wins.keySet()).containsExactly("black", "red", "yellow", "white");
    int won = wins.keySet().stream().mapToInt(seat -> wins.get(seat).getAsInt()).sum();
    assertThat(won + json.get("draws").getAsInt())
        .isEqualTo(json.get("games").getAsInt())
        .isEqualTo(12);
    List<String> rows = Files.readAllLines(csv);
    assertThat(rows)
        .hasSize(13)
        .startsWith("number,winners,rule,plies,black,red,yellow,white,seed,game,options,position");
    assertThat(rows.get(2)).endsWith(",random,easy,random,random,-3,game44,,");
    double mean =
        rows.stream()
            .skip(1)
            .mapToInt(row -> Integer.parseInt(row.split(",", -1)[3]))
            .average()
            .orElseThrow();
    assertThat(json.get("meanPlies").getAsDouble()).isEqualTo(mean);
  }

  @Test
  void aCsvThatCannotBeWrittenLeavesTheResultsPrinted() {
    CliRun run =
        CliRun.of(
            data,
            "match",
            "outwit",
            "--players",
            "easy,easy",
            "--games",
            "2",
            "--csv",
            data.toString());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).contains("Light won");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "match outwit|--players easy,easy",
        "match game44 --players easy,hard|needs 4 players",
        "match outwit --players easy,clever|clever",
        "match outwit --players easy,easy --games 0|--games",
        "solve outwit --depth -1|--depth"
      })
  void aBadCallNamesItsCause(String call, String cause) {
    CliRun run = CliRun.of(data, call.split(" ", -1));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().contains(cause);
  }
}
