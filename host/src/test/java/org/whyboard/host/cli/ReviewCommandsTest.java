package org.whyboard.host.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.host.review.Reviewed.LOST;
import static org.whyboard.host.review.Reviewed.MISSED;
import static org.whyboard.host.review.Reviewed.THREAT;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.export.Samples;

/** {@code review} and {@code hint}. */
class ReviewCommandsTest {
  private static final String UNKNOWN = "[Variant \"chess\"]\n\n1. e4   e5 {Not ours.} *\n";
  private static final String ILLEGAL = THREAT + "18. c7-c10 f8-f7 19. h9-g9 *\n";

  private final Path folder;

  ReviewCommandsTest(@TempDir Path folder) {
    this.folder = folder;
  }

  private CliRun run(String... arguments) {
    return CliRun.of(folder.resolve("data"), arguments);
  }

  private String file(String... records) throws IOException {
    return Files.writeString(folder.resolve("in.pdn"), String.join("\n", records)).toString();
  }

  private static List<JsonObject> lines(CliRun run) {
    return run.lines().stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }

  private static JsonObject first(JsonObject json, String array) {
    return json.getAsJsonArray(array).get(0).getAsJsonObject();
  }

  @Test
  void jsonHasTheMovesWithAVerdict() throws IOException {
    CliRun run = run("review", file(LOST), "--json");
    JsonObject json = run.json().getAsJsonObject();
    JsonObject move = first(json, "moves");

    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .startsWith(
            "{\"record\":1,\"turningPoint\":1,\"moves\":[{\"ply\":1,\"move\":\"c7-c10\","
                + "\"seat\":\"light\",\"mark\":\"??\",\"proved\":true,\"better\":\"h7-d7\","
                + "\"line\":[\"f8-f1\",");
    assertThat(move.getAsJsonArray("betterLine").get(0)).isEqualTo(move.get("better"));
    assertThat(move.get("text").getAsString()).contains("h7-d7", "f8-f1");
    assertThat(json.getAsJsonArray("moves").size()).isLessThan(4);
  }

  @Test
  void plainOutputTellsProvedFromEstimatedInTheChosenLanguage() throws IOException {
    String file = file("[Light \"Ann\"]\n" + LOST);

    assertThat(run("review", file).out())
        .contains("  Light: Ann", "18. c7-c10?? (Light), the turning point: ", "  Proved:")
        .contains("  The reply: Dark f8-f1", "  Instead: Light h7-d7");
    assertThat(run("review", file, "--lang", "de").out()).contains("Wendepunkt", "Bewiesen:");
  }

  @Test
  void itGoesOnAfterBadRecordsAndReviewsWhatIsLegal() throws IOException {
    CliRun run = run("review", file(UNKNOWN, ILLEGAL, MISSED), "--json");
    List<JsonObject> records = lines(run);

    assertThat(run.status()).isEqualTo(1);
    assertThat(records).map(json -> json.get("record").getAsInt()).containsExactly(1, 2, 3);
    assertThat(records.get(0).get("turningPoint").isJsonNull()).isTrue();
    assertThat(first(records.get(0), "problems").get("text").getAsString()).contains("chess");
    assertThat(first(records.get(1), "moves").get("move").getAsString()).isEqualTo("c7-c10");
    assertThat(first(records.get(1), "problems").get("ply").getAsInt()).isEqualTo(2);
    assertThat(first(records.get(2), "moves").get("better").getAsString()).isEqualTo("a10-i10");
    assertThat(run.err()).hasLineCount(2).contains("record 1.", "record 2.");
  }

  @Test
  void aCopyKeepsEveryRecordAndCanBeReviewedAgain() throws IOException {
    Path copy = folder.resolve("copy.pdn");
    Path second = folder.resolve("second.pdn");

    run("review", file(UNKNOWN, ILLEGAL, MISSED), "-o", copy.toString());
    run("review", copy.toString(), "-o", second.toString());

    assertThat(Files.readString(copy))
        .contains(UNKNOWN, "f8-f7 19. h9-g9", "c7-c10??", "a10-a4??")
        .isEqualTo(Files.readString(second));
  }

  @Test
  void oneRecordIsReviewedAndTheOthersKeepTheirText() throws IOException {
    Path copy = folder.resolve("copy.pdn");

    CliRun run =
        run("review", file(UNKNOWN, MISSED, LOST), "--record", "2", "--json", "-o", copy + "");

    assertThat(run.status()).isZero();
    assertThat(lines(run)).map(json -> json.get("record").getAsInt()).containsExactly(2);
    assertThat(Files.readString(copy)).contains(UNKNOWN, "a10-a4??", LOST);
  }

  @Test
  void aPdfHasAPageForEachGame() throws IOException {
    Path pdf = folder.resolve("class.pdf");

    assertThat(run("review", file(LOST, MISSED), "-o", pdf.toString()).status()).isZero();
    assertThat(Samples.words(Files.readAllBytes(pdf))).contains("c7-c10", "a10-a4", "Page 2 of 2");
  }

  @Test
  void gameAndEncodingAreTakenAsByOtherCommands() throws IOException {
    String polish = "[Light \"Łukasz\"]\n" + MISSED.substring(MISSED.indexOf("[FEN"));
    Path file = Files.writeString(folder.resolve("in.pdn"), polish, Charset.forName("cp1250"));

    assertThat(run("review", file + "", "--game", "Outwit", "--encoding", "cp1250").out())
        .contains("Łukasz", "a10-a4??");
  }

  @Test
  void aBadCallWritesNothing() throws IOException {
    String file = file(MISSED);
    String out = Files.writeString(folder.resolve("old.pdn"), "Old").toString();
    String unknown = Files.writeString(folder.resolve("chess.pdn"), UNKNOWN).toString();
    String same = folder.resolve(".").resolve("in.pdn").toString();

    assertRefused(run("review", file, "-o", same), "is the file that is being read");
    assertRefused(run("review", file, "-o", out + ".png"), "must end in .pdn or .pdf");
    assertRefused(run("review", file, "--record", "2", "-o", out), "so there is no record 2");
    assertRefused(run("review", unknown, "-o", out), "was not written");
    assertRefused(run("review", file + ".missing", "-o", out), "missing");
    assertThat(Path.of(file)).hasContent(MISSED);
    assertThat(Path.of(out)).hasContent("Old");
  }

  private static void assertRefused(CliRun run, String words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(words);
  }

  @Test
  void hintGivesTheMoveItsLineAndTheWeightiestReasonFirst() {
    String position = THREAT.substring(THREAT.indexOf("light a1"), THREAT.lastIndexOf('"'));

    JsonObject json =
        run("hint", "outwit", "--position", position, "--json").json().getAsJsonObject();

    assertThat(json.keySet()).containsExactly("move", "line", "reasons");
    assertThat(json.getAsJsonArray("line").get(0)).isEqualTo(json.get("move"));
    assertThat(first(json, "reasons").toString())
        .startsWith("{\"kind\":\"stops-win\",\"proved\":true,\"text\":");
    assertThat(run("hint", "outwit", "--position", "light a10:l f1:d").lines())
        .startsWith("The best move found for Light: a10-i10", "  Proved:");
  }

  @Test
  void hintSaysThatAFinishedGameIsOver() {
    CliRun run = run("hint", "outwit", "--position", "dark i10:l f1:d", "--json");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out().strip()).isEqualTo("{\"move\":null,\"line\":[],\"reasons\":[]}");
    assertThat(run.err()).hasLineCount(1).contains("the game is over", "Light wins");
  }
}
