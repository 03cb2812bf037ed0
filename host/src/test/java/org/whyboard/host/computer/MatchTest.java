package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

class MatchTest {
  private final Match match =
      new Match(
          TestGames.referee("game44").start(),
          List.of(Level.EASY, Level.RANDOM, Level.RANDOM, Level.RANDOM),
          40,
          5,
          true);

  @Test
  void repeatsWhateverTheNumberOfCoresAndAddsUp() {
    Tally tally = match.run(result -> {}, () -> false);
    assertThat(match.run(result -> {}, Jobs.onThreads(3)).results()).isEqualTo(tally.results());
    int wins =
        match.start().referee().board().seats().stream()
            .mapToInt(seat -> tally.wins(seat).count())
            .sum();
    assertThat(wins + tally.draws().count()).isEqualTo(40);
    assertThat(IntStream.range(0, 4).map(player -> tally.winsOfPlayer(player).count()).sum())
        .isEqualTo(wins);
    assertThat(tally.drawsByCause().values().stream().mapToInt(Share::count).sum())
        .isEqualTo(tally.draws().count());
    assertThat(match.play(7, () -> false).ply()).isEqualTo(tally.results().get(6).plies());
  }

  @Test
  void keepsTheFinishedGamesWhenCancelled() {
    AtomicInteger played = new AtomicInteger();
    Tally tally = match.run(result -> played.incrementAndGet(), () -> played.get() >= 5);
    assertThat(tally.games()).isEqualTo(5);
  }

  @Test
  void intervalsAreWilsons() {
    assertThat(new Share(50, 100).low()).isCloseTo(0.4038, within(1e-4));
    assertThat(new Share(50, 100).high()).isCloseTo(0.5962, within(1e-4));
    assertThat(new Share(0, 10).low()).isZero();
    assertThat(new Share(0, 10).high()).isCloseTo(0.2775, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({"70, have an advantage", "55, could be chance", "30, at a disadvantage"})
  void judgesMovingFirstOnlyBeyondChance(int firstWins, String verdict) {
    State start = TestGames.referee("english").start();
    List<Seat> seats = start.referee().board().seats();
    List<Match.Result> results =
        IntStream.range(0, 100)
            .mapToObj(
                i -> new Match.Result(i + 1, List.of(seats.get(i < firstWins ? 0 : 1)), "win", 50))
            .toList();
    Match equal = new Match(start, List.of(Level.EASY, Level.EASY), 100, 1, false);
    Match unequal = new Match(start, List.of(Level.HARD, Level.EASY), 100, 1, false);
    assertThat(new TallySummary(new Tally(equal, results)).fairness().orElseThrow().toString())
        .contains(verdict);
    assertThat(new TallySummary(new Tally(unequal, results)).fairness()).isEmpty();
  }

  @Test
  void csvKeepsTextAsText() {
    assertThat(MatchCsv.field("zones=c5,d4")).isEqualTo("\"zones=c5,d4\"");
    assertThat(MatchCsv.field("=1+\"1\"")).isEqualTo("\"'=1+\"\"1\"\"\"");
  }
}
