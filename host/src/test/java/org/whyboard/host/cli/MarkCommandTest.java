package org.whyboard.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.homework.Pupil;
import org.whyboard.host.marking.TypedGames;

class MarkCommandTest {
  private final Path folder;
  private final String ann;
  private final String ben;

  MarkCommandTest(@TempDir Path folder) throws IOException {
    this.folder = folder;
    ann = write("a.pdn", Pupil.perfect().handIn("Ann", Pupil.read(TypedGames.WON).get(0)));
    ben = write("b.pdn", Pupil.patchy().handIn("=Ben\u001b"));
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private CliRun run(String... arguments) {
    return CliRun.of(folder.resolve("data"), arguments);
  }

  @Test
  void printsTheTableAndSavesIt() {
    Path table = folder.resolve("marks.csv");
    CliRun run = run("mark", ann, ben, "-o", table.toString());
    assertThat(run.status()).isZero();
    assertThat(run.lines().stream().map(line -> line.replaceAll(" +", " ")))
        .startsWith("Stops", "Pupil Right first time Right in the end 1.1 1.2 1.3 1.4 2.1")
        .contains("Ann 5 5 + + + + +", "=Ben 1 2 ~ o + x .", "Class, right first time 1 1 2 1 1")
        .contains("Game 7 of a.pdn (Ann): The one move is legal");
    assertThat(table).content(UTF_8).contains("\nAnn,a.pdn,5,5,", "\n'=Ben,b.pdn,1,2,");
    assertThat(run("replay", ann, ben).status()).isZero();
  }

  @Test
  void printsALineOfJsonForEachPupilGameAndUnreadableFile() throws IOException {
    CliRun run = run("mark", ann, write("empty.pdn", ""), "--json");
    List<JsonObject> lines =
        run.lines().stream().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
    assertThat(lines)
        .map(one -> one.get("kind").getAsString())
        .containsExactly("pupil", "game", "unreadable");
    assertThat(lines.get(0).getAsJsonArray("tasks").get(0))
        .hasToString(
            "{\"id\":\"1.1\",\"label\":\"Where will it stop?\",\"result\":\"right\","
                + "\"tries\":[\"f1\"],\"hints\":0}");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("empty.pdn holds no game");
  }

  @Test
  void aCutHandInOrAnIllegalGameIsFoundWrong() throws IOException {
    String text = Files.readString(Path.of(ben));
    CliRun cut = run("mark", write("cut.pdn", text.substring(0, text.length() - 20)));
    assertThat(cut.status()).isEqualTo(1);
    assertThat(cut.out()).contains("cut.pdn", "cut short: 3 of its 4");
    assertThat(run("mark", write("c.txt", "1. f4-f3"), "--game", "outwit").status()).isEqualTo(1);
  }

  @Test
  void readsANamedEncoding() throws IOException {
    byte[] text = Pupil.patchy().handIn("Яна").getBytes(Charset.forName("windows-1251"));
    String file = Files.write(folder.resolve("c.pdn"), text).toString();
    assertThat(run("mark", file, "--encoding", "windows-1251").out()).contains("Яна");
  }

  @Test
  void neverWritesOverAPupilsFile() throws IOException {
    String before = Files.readString(Path.of(ann));
    assertThat(run("mark", "-o", ann, ben).err()).contains("does not end in .csv");
    String typed = write("typed.csv", "f4-f1");
    assertThat(run("mark", typed, ann, "-o", typed).status()).isEqualTo(2);
    assertThat(Path.of(ann)).hasContent(before);
    assertThat(Path.of(typed)).hasContent("f4-f1");
  }
}
