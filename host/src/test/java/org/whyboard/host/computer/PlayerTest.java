package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.State;

class PlayerTest {
  private static Tally match(String game, int games, Level... players) {
    return new Match(TestGames.referee(game).start(), List.of(players), games, 1, true)
        .run(result -> {}, () -> false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"outwit", "outwit-leap", "game44", "game44-teams", "english", "lasca", "bashni"})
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
