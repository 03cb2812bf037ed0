package org.whyboard.host.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.cli.CliRun;

/** A script that was written against the output of 1.0.0 must go on working. */
class ReleasedCommandsTest {
  private static final Pattern ARGUMENT = Pattern.compile("\"[^\"]*\"|\\S+");

  static List<String> commands() throws IOException {
    return ReleasedFiles.list(ReleasedFiles.ORIGINALS.resolve("commands")).stream()
        .map(file -> file.getFileName().toString().replace(".txt", ""))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandKeepsItsStatusAndOutput(String name, @TempDir Path folder) throws IOException {
    ReleasedFiles files = ReleasedFiles.copyTo(folder);
    List<String> frozen = Files.readAllLines(files.file("commands/" + name + ".txt"));
    List<String> output = frozen.subList(2, frozen.size());

    CliRun run = files.run(arguments(frozen.get(0)));

    assertThat("exit " + run.status()).as(run.err()).isEqualTo(frozen.get(1));
    if (frozen.get(0).endsWith("--json")) {
      assertThat(run.lines()).hasSameSizeAs(output);
      for (int i = 0; i < output.size(); i++) {
        assertKept(
            name,
            JsonParser.parseString(output.get(i)),
            JsonParser.parseString(run.lines().get(i)));
      }
    } else {
      assertThat(run.lines()).isEqualTo(output);
    }
  }

  private static String[] arguments(String command) {
    return ARGUMENT
        .matcher(command)
        .results()
        .skip(1)
        .map(word -> word.group().replace("\"", ""))
        .toArray(String[]::new);
  }

  /** The path is the fixture's name and then the keys that lead to these values. */
  private static void assertKept(String path, JsonElement then, JsonElement now) {
    if (path.equals("games")) {
      assertGamesKept(then.getAsJsonArray(), now.getAsJsonArray());
    } else if (path.endsWith(".text")) {
      assertThat(now.toString()).as(path).matches("\".*\\p{L}.*\"");
    } else if (path.endsWith(".file")) {
      assertThat(Path.of(now.getAsString())).as(path).endsWithRaw(Path.of(then.getAsString()));
    } else if (path.matches("games\\.(?!released)[^.]+\\.version")) {
      // A game that comes with the program has the program's version.
      assertThat(now.toString()).as(path).matches("\"\\d+\\.\\d+\\.\\d+.*\"");
    } else if (path.matches(
        "bench\\.\\w+PerSecond|match-random\\.(draws|players\\.wins|wins\\..+)")) {
      assertThat(now.toString()).as(path).matches("\\d+");
    } else if (path.equals("match-random.meanPlies")) {
      assertThat(now.toString()).as(path).matches("\\d+(\\.\\d+)?");
    } else if (path.equals("match-random.drawsByRule")) {
      // Other moves end in other draws. In match-drawn, no choice of moves changes any figure.
      assertThat(now.isJsonObject()).as(path).isTrue();
    } else {
      assertPartsKept(path, then, now);
    }
  }

  private static void assertPartsKept(String path, JsonElement then, JsonElement now) {
    assertThat(now).as(path).hasSameClassAs(then);
    if (then instanceof JsonObject old) {
      assertThat(now.getAsJsonObject().keySet()).as(path).containsAll(old.keySet());
      for (String key : old.keySet()) {
        assertKept(path + "." + key, old.get(key), now.getAsJsonObject().get(key));
      }
    } else if (then instanceof JsonArray old) {
      assertThat(now.getAsJsonArray()).as(path).hasSameSizeAs(old);
      for (int i = 0; i < old.size(); i++) {
        assertKept(path, old.get(i), now.getAsJsonArray().get(i));
      }
    } else {
      assertThat(now).as(path).isEqualTo(then);
    }
  }

  private static void assertGamesKept(JsonArray then, JsonArray now) {
    for (JsonElement game : then) {
      assertThat(now)
          .filteredOn(other -> id(other).equals(id(game)))
          .as(id(game))
          .singleElement()
          .satisfies(same -> assertKept("games." + id(game), game, same));
    }
  }

  private static String id(JsonElement game) {
    return game.getAsJsonObject().get("id").getAsString();
  }
}
