package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.store.DataFolder;

@SuppressWarnings("NullAway.Init")
class ReplayCommandTest {
  @TempDir static Path data;
  @TempDir Path folder;

  @BeforeAll
  static void installCatalogue() {
    Games games = Games.open(DataFolder.of(data));
    games.catalogue().forEach(games::install);
  }

  @Test
  void theClosingListNamesAFileThatHoldsNoGame() throws IOException {
    Path good = Files.writeString(folder.resolve("good.pdn"), "1. 9-13 *");
    Path blank = Files.writeString(folder.resolve("blank.pdn"), "");

    CliRun run = CliRun.of(data, "replay", blank.toString(), good.toString());

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.lines()).last().asString().contains("blank.pdn holds no game");
  }

  static List<String> untidyRecords() throws IOException, URISyntaxException {
    return Files.readAllLines(input("expected.jsonl"));
  }

  @ParameterizedTest
  @MethodSource("untidyRecords")
  void readsAnUntidyRecord(String line) throws URISyntaxException {
    JsonObject expected = parse(line);
    List<String> arguments =
        new ArrayList<>(List.of(input(expected.get("file").getAsString()).toString(), "--json"));
    if (expected.has("flags")) {
      expected.getAsJsonArray("flags").forEach(flag -> arguments.add(flag.getAsString()));
    }
    CliRun run = replay(arguments.toArray(new String[0]));
    JsonObject actual = parse(run.lines().get(expected.get("record").getAsInt() - 1));
    if (expected.has("refused")) {
      assertThat(run.status()).isNotZero();
      assertThat(firstProblem(actual).get("text").getAsString())
          .contains(expected.get("refused").getAsString());
      return;
    }
    if (expected.has("flagged")) {
      assertThat(run.status()).isNotZero();
      assertThat(actual.getAsJsonArray("problems")).isNotEmpty();
      return;
    }
    if (expected.has("comments")) {
      assertThat(actual.getAsJsonArray("moves"))
          .filteredOn(move -> !move.getAsJsonObject().get("comment").isJsonNull())
          .hasSize(expected.get("comments").getAsInt());
    }
    for (String key : List.of("record", "game", "position")) {
      assertThat(actual.get(key)).isEqualTo(expected.get(key));
    }
    assertThat(actual.getAsJsonArray("moves")).hasSize(expected.get("plies").getAsInt());
    if (expected.has("tags")) {
      assertThat(actual.getAsJsonObject("tags").asMap())
          .containsAllEntriesOf(expected.getAsJsonObject("tags").asMap());
    }
    assertThat(actual.getAsJsonArray("problems")).hasSize(expected.has("problem") ? 1 : 0);
    if (expected.has("problem")) {
      assertThat(run.status()).isEqualTo(1);
      assertThat(firstProblem(actual).asMap())
          .containsAllEntriesOf(expected.getAsJsonObject("problem").asMap());
    }
  }

  @Test
  void printsTheDocumentedJson() throws IOException {
    CliRun run =
        replay(file("a.pdn", "[Variant \"outwit\"][Result \"1-0\"] f4-f1 {Hi} g4-i4"), "--json");
    JsonObject record = run.json().getAsJsonObject();
    assertThat(run.status()).isZero();
    assertThat(record.keySet())
        .containsExactly("record", "game", "tags", "moves", "position", "outcome", "problems");
    assertThat(record.get("outcome").isJsonNull()).isTrue();
    JsonObject first = record.getAsJsonArray("moves").get(0).getAsJsonObject();
    assertThat(first.keySet()).containsExactly("move", "seat", "steps", "comment", "position");
    assertThat(first.toString())
        .contains("\"move\":\"f4-f1\",\"seat\":\"light\"", "stop-edge", "\"comment\":\"Hi\"");
  }

  @Test
  void marksSeveralFilesAndGoesOnPastAMissingOne() throws IOException {
    String good = file("good.pdn", "f4-f1 g4-i4");
    String bad = file("bad.pdn", "f4-f1 g4-i4\ng3-g2");
    CliRun run = replay(good, "absent.pdn", bad, "--game", "outwit");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines()).containsExactly("There is no file absent.pdn.");
    assertThat(run.out())
        .contains("1. f4-f1 (Light)", "[stop-edge]", "2 records read, 1 with problems.")
        .contains("bad.pdn, record 1. Line 2, ply 3: g3-g2 breaks", "[slide-all-the-way]");
  }

  @Test
  void namesAGameThatTheCatalogueHasAndInstallsNothing() throws IOException {
    CliRun run = CliRun.of(folder.resolve("data"), "replay", file("a.pdn", "1. 11-15 23-19"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("plugin install english").hasLineCount(1);
    assertThat(Games.open(DataFolder.of(folder.resolve("data"))).find("english")).isEmpty();
  }

  @Test
  void saysWhyAFileIsNoRecord() throws IOException {
    Path huge = folder.resolve("huge.pdn");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(101L << 20);
    }
    assertRefused(huge.toString(), "100 MB");
    assertRefused(file("long.pdn", "1-5 5-1 ".repeat(300_000)), "10000 plies");
    assertRefused(file("deep.pdn", "1. 1-5 " + "(".repeat(2_100_000)), "200 deep");
    assertRefused(file("noise.pdn", "\u0001\u0002 1-5 ".repeat(50)), "plain text");
    assertRefused(folder.toString(), "is a folder");
    assertRefused(file("empty.pdn", ""), "holds no game");
    assertRefused(file("letter.pdn", "Dear Sir, I forgot my homework."), "holds no game");
    assertRefused(file("word.pdn", "PK\u0003\u0004 1. a1-a2"), "plain text");
    assertRefused(file("untold.pdn", "1. f4-f1"), "--game");
  }

  private static void assertRefused(String file, String cause) {
    CliRun run = replay(file);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).hasLineCount(1);
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private static CliRun replay(String... arguments) {
    String[] line = new String[arguments.length + 1];
    line[0] = "replay";
    System.arraycopy(arguments, 0, line, 1, arguments.length);
    return CliRun.of(data, line);
  }

  private static Path input(String name) throws URISyntaxException {
    return Path.of(Objects.requireNonNull(CliRun.class.getResource("/records/" + name)).toURI());
  }

  private static JsonObject firstProblem(JsonObject record) {
    return record.getAsJsonArray("problems").get(0).getAsJsonObject();
  }

  private static JsonObject parse(String line) {
    return JsonParser.parseString(line).getAsJsonObject();
  }
}
