package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.TestGames;

/** Needs Chromium, so only {@code mvn -Pbrowser verify} runs it. */
class WebPageInBrowser {
  /** The page runs in a frame as narrow as a phone. The probe in it prints to the outer page. */
  private static final String PHONE =
      """
      <!DOCTYPE html><pre id="seen"></pre>
      <iframe width="360" height="640" srcdoc="%s"></iframe>
      """;

  private static final String PROBE =
      """
      <script>{
        const seen = {};
        const at = (id) => document.getElementById(id);
        const key = (key) => document.dispatchEvent(new KeyboardEvent("keydown", {key}));
        const move = (label) =>
          [...at("moves").querySelectorAll("button")].find((b) => b.textContent.includes(label));
        const cell = (name) => document.querySelector(`button[data-cell="${name}"]`);
        const look = (name) => {
          seen[name] = {
            move: at("move").textContent, title: document.title, drawn: at("frame").innerHTML,
            step: at("steps").querySelector("[aria-current]")?.textContent ?? "",
            spoken: at("spoken").textContent, score: at("score").textContent,
            comment: at("comment").textContent, position: at("board").getAttribute("aria-label"),
            painted: at("frame").getBBox().width > 0
              && [...at("frame").children].every((use) => use.getBBox().width + use.getBBox().height > 0),
            fits: document.documentElement.scrollWidth <= innerWidth && innerWidth === 360
              && at("next-step").getBoundingClientRect().bottom <= innerHeight,
          };
        };
        try { %s } catch (error) { seen.error = String(error); }
        parent.document.getElementById("seen").textContent = encodeURIComponent(JSON.stringify(seen));
      }</script>
      """;

  private static JsonObject use(List<GameRecord> records, String actions, Path scratch)
      throws IOException, InterruptedException {
    String page = new String(WebPage.html(records, 0), StandardCharsets.UTF_8);
    Path file = scratch.resolve("phone.html");
    Files.writeString(file, PHONE.formatted(Markup.escape(page + PROBE.formatted(actions))));
    Matcher seen =
        Pattern.compile("<pre id=\"seen\">([^<]+)<").matcher(Chromium.load(file, scratch));
    assertThat(seen.find()).as("the probe reported").isTrue();
    JsonObject report =
        JsonParser.parseString(URLDecoder.decode(seen.group(1), StandardCharsets.UTF_8))
            .getAsJsonObject();
    assertThat(report.get("error")).isNull();
    for (String moment : report.keySet()) {
      assertThat(seen(report, moment, "painted")).as("%s is painted", moment).isEqualTo("true");
      assertThat(seen(report, moment, "fits")).as("%s fits a phone", moment).isEqualTo("true");
    }
    return report;
  }

  private static String seen(JsonObject report, String moment, String what) {
    return report.getAsJsonObject(moment).get(what).getAsString();
  }

  @Test
  void stepsThroughALessonAndKeepsMarkupAsText(@TempDir Path scratch) throws Exception {
    List<GameRecord> lesson = Samples.read(Samples.LESSON);
    lesson.get(0).at(1).setComment(Samples.HOSTILE);
    JsonObject report =
        use(
            lesson,
            """
            look("start");
            at("next-step").click(); look("slide");
            key("ArrowRight"); look("stop");
            key("ArrowLeft"); look("back");
            move("d7-i7").click(); look("variation");
            key("PageDown"); look("deeper");
            at("main-line").click(); look("returned");
            at("chapter").selectedIndex = 1; at("chapter").onchange(); key("End"); look("puzzle");
            """,
            scratch);
    List<String> steps = Moment.of(lesson.get(0).at(1)).sentences();
    assertThat(seen(report, "slide", "step")).isEqualTo(steps.get(0));
    assertThat(seen(report, "stop", "step")).isEqualTo(steps.get(1));
    assertThat(seen(report, "stop", "drawn")).isNotEqualTo(seen(report, "slide", "drawn"));
    assertThat(report.get("back")).isEqualTo(report.get("slide"));
    assertThat(seen(report, "stop", "comment")).isEqualTo(Samples.HOSTILE);
    assertThat(seen(report, "stop", "title")).isEqualTo("How chips stop");
    assertThat(seen(report, "variation", "comment")).isEqualTo("Also fine.");
    assertThat(seen(report, "deeper", "move")).isEqualTo("2. d6-d10");
    assertThat(seen(report, "returned", "move")).isEqualTo("1. f4-f1");
    assertThat(seen(report, "puzzle", "move")).isEqualTo("2. e10-i10");
  }

  @Test
  void everyPieceStandsUnderItsCellsButton(@TempDir Path scratch) throws Exception {
    use(
        TestGames.ids().stream().map(id -> Samples.played(id, 6)).toList(),
        """
        JSON.parse(at("data").textContent).chapters.forEach((chapter, i) => {
          at("chapter").selectedIndex = i; at("chapter").onchange(); key("End");
          const places = [...at("frame").children].map((use) =>
            new DOMPoint(use.x.baseVal.value, use.y.baseVal.value).matrixTransform(at("board").getScreenCTM()));
          for (const [, name] of at("board").getAttribute("aria-label").matchAll(/ (\\w?\\d+):/g)) {
            const box = cell(name).getBoundingClientRect();
            const off = (place) => Math.hypot(place.x - box.x - box.width / 2, place.y - box.y - box.height / 2);
            if (!places.some((place) => off(place) < 1)) throw chapter.facts + " " + name;
          }
          look("game" + i);
        });
        """,
        scratch);
  }

  @Test
  void cellsPlayTheRecordsMovesAndSaySoOfOthers(@TempDir Path scratch) throws Exception {
    List<GameRecord> games =
        Samples.read(
            """
            [Variant "reversi"]
            1. f5 (1. d3) *

            [Variant "morris"]
            [FEN "white a1:w d1:w g4:w c5:w b2:b b6:b d6:b f6:b"]
            1. g4-g1xb2 *
            """);
    JsonObject report =
        use(
            games,
            """
            cell("a1").click(); look("other");
            cell("d3").click(); look("placed");
            at("chapter").selectedIndex = 1; at("chapter").onchange();
            cell("g4").click(); look("held");
            cell("g1").click(); cell("b2").click(); look("mill");
            """,
            scratch);
    assertThat(seen(report, "other", "spoken")).startsWith("That move is not in this record.");
    assertThat(seen(report, "placed", "spoken")).contains("d3 turns d4");
    assertThat(seen(report, "placed", "score")).isEqualTo("Discs: Black 4, White 1");
    assertThat(seen(report, "held", "spoken")).isEqualTo("g4, White piece");
    assertThat(seen(report, "mill", "move")).isEqualTo("1. g4-g1xb2");
  }

  @Test
  void stepsToTheEndOfEveryGame(@TempDir Path scratch) throws Exception {
    List<GameRecord> games = TestGames.ids().stream().map(id -> Samples.played(id, 30)).toList();
    JsonObject report =
        use(
            games,
            """
            for (let i = 0; i < at("chapter").length; i++) {
              at("chapter").selectedIndex = i; at("chapter").onchange();
              while (!at("next-step").disabled) at("next-step").click();
              look("game" + i);
            }
            """,
            scratch);
    for (int i = 0; i < games.size(); i++) {
      assertThat(seen(report, "game" + i, "position"))
          .isEqualTo(games.get(i).root().end().replay().position().toString());
    }
  }
}
