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
        const look = (name) => {
          seen[name] = {
            move: at("move").textContent, title: document.title, drawn: at("frame").innerHTML,
            step: at("steps").querySelector("[aria-current]")?.textContent ?? "",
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
