package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.page.InstantScheduler;
import org.whyboard.host.page.PupilPage;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Library;

/** One pupil does the same on a stored page and on one with the rules, and sees the same. */
class StoredParityTest {
  private static final Pattern SPRITE = Pattern.compile("<g id=\"(s\\d+)\"(.*)");
  private static final Pattern USE = Pattern.compile("#(s\\d+)");

  private final Random random = new Random(1);
  private final InstantScheduler scheduler = new InstantScheduler(Job.PLAIN);
  private final Map<String, Integer> liveSprites = new HashMap<>();
  private final Map<String, Integer> storedSprites = new HashMap<>();
  private final List<String> done = new ArrayList<>();
  private JsonObject live = new JsonObject();
  private PupilPage page;
  private StoredReader stored;

  static Stream<Arguments> library() {
    return TestGames.ids().stream()
        .flatMap(
            id -> Library.files(TestGames.game(id)).stream().map(file -> Arguments.of(id, file)));
  }

  @ParameterizedTest
  @CsvSource({
    "outwit, lessons/1-slide-and-stop.pdn",
    "game44, lessons/2-prisoners-and-jailers.pdn",
    "morris, puzzles/puzzles.pdn",
    "morris, samples/the-double-mill.pdn",
    "game44, samples/the-great-escape.pdn"
  })
  void showsWhatTheRulesWouldHave(String game, String file) {
    List<GameRecord> records = Samples.shipped(game, file);
    stored = new StoredReader(records, 0);
    define(stored.data, storedSprites);
    page = new PupilPage(records, "Homework", 0, TestGames.games(), scheduler, this::receive);
    act("motion off", "start 1");

    if (stored.screen().has("slide")) {
      while (!stored.stop().has("ends")) {
        workOn();
      }
      JsonObject work = live.getAsJsonObject("work");
      assertThat(work.get("done").getAsInt()).isEqualTo(stored.data.getAsJsonArray("tasks").size());
    } else {
      for (int i = 0; i < 150; i++) {
        browse();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("library")
  @Tag("sweep")
  void soDoesTheWholeLibrary(String game, String file) {
    showsWhatTheRulesWouldHave(game, file);
  }

  private void browse() {
    List<String> paths = List.copyOf(stored.paths().keySet());
    if (!paths.isEmpty() && !stored.links().has("touch") && random.nextInt(3) == 0) {
      tap(any(paths));
    } else {
      press(any(stored.links().keySet().stream().filter(link -> !link.equals("touch")).toList()));
    }
  }

  /** Asks for no variation, since only a page with the rules remembers not to play it again. */
  private void workOn() {
    JsonObject links = stored.links();
    if (links.has("explain") && random.nextBoolean()) {
      press("explain");
      press("return");
    }
    if (links.has("forward")) {
      press("forward");
      return;
    }
    List<Runnable> ways = new ArrayList<>();
    links.keySet().stream()
        .filter(link -> link.equals("reveal") || link.startsWith("choice"))
        .forEach(link -> ways.add(() -> press(link)));
    List<String> paths =
        stored.paths().entrySet().stream()
            .filter(
                path -> !returns(stored.stop(path.getValue().getAsInt())) || returns(stored.stop()))
            .map(Map.Entry::getKey)
            .toList();
    if (!paths.isEmpty()) {
      ways.add(() -> tap(any(paths)));
    }
    any(ways).run();
  }

  private static boolean returns(JsonObject stop) {
    return stop.getAsJsonObject("links").has("return");
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private void press(String action) {
    stored.presses(action);
    act(action);
    compare();
  }

  private void tap(String cells) {
    stored.taps(cells);
    Stream.of(cells.split(" ")).forEach(cell -> act("cell " + cell));
    compare();
  }

  private void act(String... actions) {
    for (String action : actions) {
      done.add(action);
      page.act(action);
      scheduler.runAll();
    }
  }

  private void receive(String screen) {
    live = JsonParser.parseString(screen).getAsJsonObject();
    define(live, liveSprites);
  }

  private static void define(JsonObject owner, Map<String, Integer> sprites) {
    SPRITE
        .matcher(owner.get("defs").getAsString())
        .results()
        .forEach(sprite -> sprites.put(sprite.group(1), sprite.group(2).hashCode()));
  }

  private void compare() {
    while (new JsonPrimitive(true).equals(stored.screen().get("pending"))) {
      stored.presses("forward");
    }
    if (stored.stop().has("ends") && stored.slide("voice").equals("end")) {
      assertThat(stored.slide("sentence")).isEqualTo("That is all.");
      return;
    }
    assertThat(seen(stored.screen(), storedSprites))
        .as(() -> "after " + done)
        .isEqualTo(seen(live, liveSprites));
  }

  /** Returns a screen's words and pictures, with each sprite named by what it draws. */
  private static String seen(JsonObject screen, Map<String, Integer> sprites) {
    List<JsonElement> parts = new ArrayList<>();
    Stream.of("heading", "progress", "status", "slide", "comment", "board")
        .forEach(name -> parts.add(screen.get(name)));
    StoredWalk.items(screen, "why").forEach(why -> parts.add(why.getAsJsonObject().get("hops")));
    StoredWalk.items(screen, "buttons").stream()
        .filter(button -> !StoredWalk.action(button).matches("turn|view .*|new .*"))
        .forEach(parts::add);
    return USE.matcher(parts.toString()).replaceAll(use -> "#" + sprites.get(use.group(1)));
  }
}
