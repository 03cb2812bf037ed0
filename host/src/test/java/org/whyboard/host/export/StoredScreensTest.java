package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.page.PageDriver;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.testing.CountingGame;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Rules;

class StoredScreensTest {
  private static final String GAME =
      "[Variant \"outwit\"] 1. f4-f1 {First.} g4-i4 (1... d7-i7 2. d6-d10) 2. i1-g1 *";

  private static String said(StoredReader page) {
    return page.screen().get("why").toString();
  }

  private static StoredScreens store(GameRecord record, Job job) {
    return StoredScreens.of(List.of(record), "", 0, null, job);
  }

  @Test
  void onlyTheRecordedMovesCanBePlayed() {
    StoredReader page = StoredReader.of(GAME);

    assertThat(said(page)).contains("play its next move").doesNotContain("of your own");
    assertThat(page.paths().keySet()).containsExactly("f4 f1");
    assertThat(page.taps("f4 f1").paths().keySet()).containsExactly("d7 i7", "g4 i4");
    assertThat(said(page.taps("d7 i7").presses("last"))).contains("d6-d10");
    assertThat(page.presses("return").screen().get("comment").toString()).contains("First.");
    assertThat(said(page.presses("last"))).contains("i1-g1");
  }

  @Test
  void itOpensAtThePlyWithAllThatItsFirstScreenDraws() {
    StoredScreens stored = StoredScreens.of(Samples.read(GAME), "", 2, null, Job.PLAIN);
    JsonObject first = JsonParser.parseString(stored.first()).getAsJsonObject();

    assertThat(first.get("why").toString()).contains("g4-i4");
    assertThat(first.get("board"))
        .isEqualTo(new StoredReader(Samples.read(GAME), 2).screen().get("board"));
    assertThat(first.get("defs").getAsString()).contains("id=\"s0\"");
  }

  @Test
  void aJumpMayLeaveOutItsStops() {
    StoredReader page =
        StoredReader.of("[Variant \"russian\"] [FEN \"W:Wa1:Bb2,d4,f6,h2\"] 1. a1xc3xe5xg7 *");

    assertThat(page.paths().keySet()).containsExactlyInAnyOrder("a1 c3 e5 g7", "a1 c3 g7", "a1 g7");
  }

  @Test
  void everyButtonOfALessonLeadsSomewhere() {
    StoredReader page =
        new StoredReader(Samples.shipped("outwit", "lessons/6-the-whole-race.pdn"), 0);

    for (JsonElement stop : page.data.getAsJsonArray("stops")) {
      JsonElement screen = page.value(stop.getAsJsonObject().get("screen"));
      Set<String> links = stop.getAsJsonObject().getAsJsonObject("links").keySet();
      for (JsonElement button : StoredWalk.items(screen, "buttons")) {
        assertThat(StoredWalk.action(button)).matches(one -> one.isEmpty() || links.contains(one));
      }
    }
  }

  @Test
  void aQuestionAnswersEverySquareAndNotesWhichWasGiven() {
    StoredReader page = StoredReader.of(Samples.LESSON).goesOnTo("question");

    assertThat(page.paths().size()).isEqualTo(90);
    assertThat(page.notes()).isEqualTo("[]");
    assertThat(page.taps("f3").slide("voice")).isEqualTo("wrong");
    assertThat(page.notes()).isEqualTo("[{task:0,result:wrong,line:}]");
    assertThat(page.taps("f1").notes()).isEqualTo("[{task:0,result:right,line:}]");
    assertThat(page.presses("back", "reveal").notes()).contains("{task:0,result:shown");
  }

  @Test
  void aQuestionAnswersEveryLegalMoveAndAForeseenOneIsAMiss() {
    String text = "[Variant \"outwit\"] {[%ask move]} 1. f4-f1 (1. a9-a4 {Too slow.}) *";
    StoredReader page = StoredReader.of(text).goesOnTo("question");

    assertThat(page.paths().size()).isEqualTo(TestGames.referee("outwit").start().moveCount());
    assertThat(page.taps("a9 a4").notes()).contains("result:wrong");
    assertThat(page.presses("return").taps("f4 f1").notes()).contains("result:right");
  }

  @Test
  void twoSlidesWithTheSameWordsAreTwoStops() {
    StoredReader page =
        StoredReader.of("[Variant \"outwit\"] {[%ask legal f4-f1] [%ask legal f4-f1]} 1. e5-e1 *");

    assertThat(page.goesOnTo("question").presses("reveal").notes()).contains("task:0");
    assertThat(page.goesOnTo("question").presses("reveal").notes()).contains("task:1");
  }

  @Test
  void goingBackShowsTheEndOfAChapterOnlyOnceItIsDone() {
    StoredReader page = StoredReader.of(Samples.LESSON);
    int start = page.data.get("start").getAsInt();

    assertThat(page.opens(1).links().get("back").getAsInt()).isEqualTo(start);
    assertThat(page.presses("back-when-done").screen().get("progress").getAsString())
        .contains("g4-i4");
  }

  @Test
  void aPuzzleTakesItsSolutionAndTellsItOnlyAfterItsHints() {
    StoredReader page = StoredReader.of(Samples.LESSON).opens(1).goesOnTo("puzzle");

    assertThat(page.screen().toString()).doesNotContain("e4-e10", "HINT-ONE", "reveal");
    assertThat(page.value(page.stop().get("taps")).toString()).contains("e4 a5");
    assertThat(page.presses("choice 0").slide("sentence")).isEqualTo("HINT-ONE");
    assertThat(page.presses("choice 0", "choice 0").slide("sentence")).isEqualTo("Play e4-e10.");
    assertThat(page.notes()).contains("shown");
    page.presses("back").taps("e4 e10").presses("forward").taps("e10 i10");
    assertThat(page.slide("voice")).isEqualTo("solved");
    assertThat(page.notes()).contains("result:right");
  }

  @Test
  void aPuzzleWithNoMovesGetsTheSolutionOfAShortSearch() {
    StoredReader page =
        StoredReader.of(Samples.LESSON.replace("1. e4-e10 {SOLUTION} d6-d1 2. e10-i10", ""));

    assertThat(page.opens(1).goesOnTo("puzzle").paths().keySet()).isNotEmpty();
  }

  @Test
  void aPuzzleThatIsTooDeepKeepsItsAuthorsHints() {
    StoredReader page =
        StoredReader.of("[Variant \"outwit\"] [Goal \"win moves=20\"] {[%hint Be patient.]} *");

    assertThat(page.goesOnTo("puzzle").presses("choice 0").slide("sentence"))
        .isEqualTo("Be patient.");
    assertThat(page.presses("choice 0").slide("sentence")).startsWith("No solution is stored");
  }

  @Test
  void aRecordedSolutionIsFollowedHoweverDeepItIs() {
    GameRecord record = Samples.played("reversi", 100);
    Node start = record.at(record.mainLine().size() - 25);
    while (start.replay().position().toMove() != winner(record)) {
      start = start.next();
    }
    GameRecord puzzle = GameRecord.of(record.referee(), start.replay().position());
    puzzle.setTag(Chapter.GOAL, "win moves=20");
    for (Node from = start.next(), to = puzzle.root(); from != null; from = from.next()) {
      to = to.play(from.move());
    }
    StoredReader page = new StoredReader(List.of(puzzle), 0).goesOnTo("puzzle");

    while (!page.slide("voice").equals("solved")) {
      page.presses(
          List.of("forward", "reveal", "choice 0").stream()
              .filter(page.links()::has)
              .findFirst()
              .orElseThrow());
      assertThat(page.slide("sentence")).doesNotContain("No solution");
    }
  }

  private static Object winner(GameRecord record) {
    return record.root().end().replay().outcome().winners().get(0);
  }

  @Test
  void aGameOfTwiceTheLengthTakesTwiceTheRoomAndTwiceTheWork() {
    CountingGame game = new CountingGame("outwit");
    GameRecord half = Samples.played(Referee.of(game), 100);
    GameRecord whole = Samples.played(Referee.of(game), 200);
    assertThat(whole.mainLine()).hasSize(200);
    game.takePlayed();

    int size = store(half, Job.PLAIN).data().length();
    int played = game.takePlayed();

    assertThat(store(whole, Job.PLAIN).data().length()).isLessThan(size * 21 / 10);
    assertThat(game.takePlayed()).isLessThan(played * 21 / 10);
  }

  @Test
  void aLessonOfTwiceTheLengthHasTwiceTheStops() {
    assertThat(stopsOfALessonOf(16)).isLessThan(stopsOfALessonOf(8) * 22 / 10);
  }

  /** Each move has an introduction, and a variation that has a variation. */
  private static int stopsOfALessonOf(int plies) {
    GameRecord record = Samples.played("outwit", plies);
    record.setTag("Lesson", "Detours");
    for (Node node : record.mainLine()) {
      node.setNotes(node.notes().withIntroduction("Watch."));
      Node before = node.parent();
      Move other = before.replay().move(before.replay().move(0).equals(node.move()) ? 1 : 0);
      Node variation = before.play(other);
      variation.play(variation.replay().move(0));
      variation.play(variation.replay().move(1));
    }
    return new StoredReader(List.of(record), 0).data.getAsJsonArray("stops").size();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void theScoreHasItsGapsInEveryLanguage(String language) {
    Locale before = Language.current();
    Language.choose(Locale.forLanguageTag(language));
    try {
      assertThat(PageDriver.words(3).get("score").getAsString()).contains("{done}", "3", "{right}");
    } finally {
      Language.choose(before);
    }
  }

  @Test
  void itStopsOnceItIsCancelled() {
    assertThatThrownBy(() -> store(Samples.read(GAME).get(0), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aPluginThatThrowsOrHangsIsNamed() {
    assertThatThrownBy(
            () ->
                storeWithRulesThat(
                    PluginExecutor.DEADLINE,
                    (rules, method, arguments) -> {
                      throw new IllegalStateException("out of order");
                    }))
        .isInstanceOf(PluginFault.class)
        .hasMessageContaining("out of order");
    assertThatThrownBy(
            () ->
                storeWithRulesThat(
                    Duration.ofMillis(200),
                    (rules, method, arguments) -> {
                      new CountDownLatch(1).await();
                      return null;
                    }))
        .isInstanceOf(PluginFault.class)
        .hasMessageContaining("did not answer");
  }

  /** The rules are sound while the record is made, and go wrong when it is stored. */
  private static void storeWithRulesThat(Duration deadline, InvocationHandler fault) {
    Game outwit = TestGames.game("outwit");
    AtomicBoolean faulty = new AtomicBoolean();
    Game game =
        proxy(
            Game.class,
            (self, asked, given) -> {
              Object answer = asked.invoke(outwit, given);
              return answer instanceof Rules && asked.getName().equals("rules")
                  ? proxy(
                      Rules.class,
                      (rules, method, arguments) ->
                          faulty.get() && method.getName().equals("play")
                              ? fault.invoke(rules, method, arguments)
                              : method.invoke(answer, arguments))
                  : answer;
            });
    GameRecord record = Samples.played(Referee.of(game), 4);
    faulty.set(true);
    PluginExecutor.call(outwit, deadline, job -> store(record, job));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
