package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

class PlayerTest {
  private static Tally match(String game, int games, Level... players) {
    return new Match(TestGames.referee(game).start(), List.of(players), games, 1, true)
        .run(result -> {}, () -> false);
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.testing.TestGames#ids")
  void repeatsFromASeedWhateverTheNumberOfCores(String game) {
    State state = Setups.nearTheEnd(TestGames.referee(game).start(), 3, 30);
    for (Level level : Level.values()) {
      ChosenMove alone = new Player(level).choose(state, Alliances.NONE, 9, Job.PLAIN);
      ChosenMove shared = new Player(level).choose(state, Alliances.NONE, 9, Jobs.onThreads(4));
      assertThat(state.moves()).contains(alone.move());
      assertThat(shared.line().moves()).isEqualTo(alone.line().moves());
      assertThat(shared.score()).isEqualTo(alone.score());
    }
  }

  @Test
  void otherSeedsGiveOtherOpenings() {
    State start = TestGames.referee("english").start();
    assertThat(
            IntStream.range(0, 20)
                .mapToObj(
                    seed ->
                        new Player(Level.MEDIUM)
                            .choose(start, Alliances.NONE, seed, Job.PLAIN)
                            .move())
                .distinct())
        .hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
  void takesAWinAtOnce(Level level) {
    State state = Setups.of("outwit", "light a10:l h9:L e5:d");
    for (int seed = 0; seed < 5; seed++) {
      assertThat(new Player(level).choose(state, Alliances.NONE, seed, Job.PLAIN).move())
          .hasToString("a10-i10");
    }
  }

  @Test
  void mediumFinishesOutwitAgainstRandom() {
    assertThat(match("outwit", 6, Level.MEDIUM, Level.RANDOM).winsOfPlayer(0).count()).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"international", "russian", "reversi", "morris"})
  void mediumBeatsRandomNineteenTimesInTwenty(String game) {
    assertThat(match(game, 20, Level.MEDIUM, Level.RANDOM).winsOfPlayer(0).count())
        .isGreaterThanOrEqualTo(19);
  }

  @Test
  void mediumBlocksAMill() {
    State state = Setups.of("morris", "black a1:w d1:w d6:b reserve:w7,b8");
    for (int seed = 0; seed < 5; seed++) {
      assertThat(new Player(Level.MEDIUM).choose(state, Alliances.NONE, seed, Job.PLAIN).move())
          .hasToString("g1");
    }
  }

  @Test
  void theCountWeighsMoreAsTheMoveLimitNears() {
    String position = "black a1:b c1:b e1:b a5:r h8:y h6:w";
    int[] leads =
        Stream.of(0, 200, 12, 4)
            .map(limit -> Setups.of("game44", "move-limit=" + limit, position))
            .mapToInt(state -> new Viewpoint(state, Alliances.NONE).score(state))
            .toArray();
    assertThat(leads[1]).isEqualTo(leads[0]).isLessThan(leads[2]);
    assertThat(leads[2]).isLessThan(leads[3]);
  }

  @Test
  void anExperimentSaysHowManyGamesReachedTheLimit() {
    State start = TestGames.referee("game44", "hemmed=pass move-limit=20").start();
    Tally tally =
        new Match(start, Collections.nCopies(4, Level.RANDOM), 10, 1, false)
            .run(result -> {}, Job.PLAIN);
    assertThat(new TallySummary(tally).all())
        .map(Text::toString)
        .anyMatch(line -> line.startsWith("10 games went on until the move limit of 20"));
  }

  @Test
  void mediumBeatsThreeRandomSeats() {
    Tally tally = match("game44", 20, Level.MEDIUM, Level.RANDOM, Level.RANDOM, Level.RANDOM);
    assertThat(tally.winsOfPlayer(0).value()).isGreaterThanOrEqualTo(0.6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"english", "lasca", "bashni"})
  void mediumBeatsEasyInTheJumpingGames(String game) {
    assertThat(match(game, 6, Level.MEDIUM, Level.EASY).winsOfPlayer(0).count())
        .isGreaterThanOrEqualTo(4);
  }

  @ParameterizedTest
  @EnumSource
  void sparesAnAllyWhenItCan(Level level) {
    State state = Setups.of("game44", "black e1:b d2:rb f2:y a7:w h8:w");
    Alliances allies = Alliances.read(state.referee().board(), "black+red");
    for (int seed = 0; seed < 6; seed++) {
      assertThat(new Player(level).choose(state, allies, seed, () -> false).move())
          .hasToString("e1xg3");
    }
  }

  @Test
  void alliesWhoAreLeftAlonePlayToWin() {
    State state = Setups.of("game44", "black e1:b d2:r");
    Alliances allies = Alliances.read(state.referee().board(), "black+red");
    assertThat(new Viewpoint(state, allies).isFriend(Setups.seat(state, "red"))).isFalse();
  }

  @Test
  void stopsAtTheFirstChanceWhenCancelled() {
    AtomicInteger asked = new AtomicInteger();
    Player player = new Player(Level.HARD);
    State start = TestGames.referee("outwit").start();
    assertThatThrownBy(
            () -> player.choose(start, Alliances.NONE, 1, () -> asked.incrementAndGet() >= 100))
        .isInstanceOf(CancellationException.class);
    assertThat(asked).hasValue(100);
  }
}
