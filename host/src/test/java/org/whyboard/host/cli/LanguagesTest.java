package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The language changes what people read, and nothing that programs read. */
class LanguagesTest {
  private static final List<String> LANGUAGES = List.of("en", "de", "fr");

  @TempDir Path folder;

  @BeforeEach
  void writeRecords() throws IOException {
    Files.writeString(
        folder.resolve("game.pdn"),
        """
        [Variant "outwit"]

        1. i1-d1! {A comment.} (1. f4-f1) 1... i2-i1 *
        """);
    Files.writeString(folder.resolve("faulty.pdn"), "[Variant \"outwit\"]\n\n1. i1-h1 *\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "explain outwit i1-d1",
        "explain outwit i1-h1",
        "replay @game.pdn",
        "replay @faulty.pdn"
      })
  void jsonDiffersOnlyInItsSentences(String command) {
    List<JsonElement> answers =
        LANGUAGES.stream().map(language -> run(language, command + " --json").json()).toList();
    assertThat(answers).doesNotHaveDuplicates();
    answers.forEach(LanguagesTest::blankSentences);
    assertThat(answers).containsOnly(answers.get(0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "games --json",
        "moves game44",
        "perft outwit 2 --divide",
        "solve outwit --depth 1 --json",
        "match game44 --players random,random,random,random --games 3 --json"
      })
  void idsAndNumbersAreTheSame(String command) {
    CliRun english = run("en", command);
    assertThat(english.status()).isZero();
    assertThat(english.out()).isNotBlank();
    assertThat(List.of(run("de", command), run("fr", command))).containsOnly(english);
  }

  @ParameterizedTest
  @CsvSource({
    "export @game.pdn -o, copy.pdn, i1-d1",
    "'match game44 --players random,random,random,random --games 3 --csv', games.csv, game44"
  })
  void savedFilesAreTheSame(String command, String name, String content) throws IOException {
    List<String> saved = new ArrayList<>();
    for (String language : LANGUAGES) {
      assertThat(run(language, command + " @" + language + name).status()).isZero();
      saved.add(Files.readString(folder.resolve(language + name)));
    }
    assertThat(saved.get(0)).contains(content);
    assertThat(saved).containsOnly(saved.get(0));
  }

  @Test
  void helpAndComplaintsAreTranslatedInFull() {
    for (String command : Commands.NAMES) {
      assertThat(LANGUAGES.stream().map(language -> run(language, command + " --help").out()))
          .doesNotHaveDuplicates()
          .allSatisfy(help -> assertThat(help).contains("whyboard " + command).doesNotContain("{"));
    }
    assertThat(run("de", "replay @none.pdn").err()).startsWith("Es gibt keine Datei");
    assertThat(run("fr", "games --none").err()).startsWith("Il n'y a pas d'option --none ici.");
  }

  /** Runs a command in which "@name" stands for a file in the test's folder. */
  private CliRun run(String language, String command) {
    String[] arguments =
        Stream.of((command + " --lang " + language).split(" ", -1))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    return CliRun.of(folder.resolve("data"), arguments);
  }

  private static void blankSentences(JsonElement json) {
    if (json instanceof JsonObject object) {
      object.asMap().computeIfPresent("text", (key, sentence) -> new JsonObject());
      object.asMap().values().forEach(LanguagesTest::blankSentences);
    } else if (json.isJsonArray()) {
      json.getAsJsonArray().forEach(LanguagesTest::blankSentences);
    }
  }
}
