package org.whyboard.host.computer;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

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
    assertThat(new Share(50, 100, 100).low()).isCloseTo(0.4038, within(1e-4));
    assertThat(new Share(50, 100, 100).high()).isCloseTo(0.5962, within(1e-4));
    assertThat(new Share(0, 10, 10).low()).isZero();
    assertThat(new Share(0, 10, 10).high()).isCloseTo(0.2775, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({"70, have an advantage", "55, could be chance", "30, at a disadvantage"})
  void judgesMovingFirstOnlyBeyondChance(int firstWins, String verdict) {
    State start = TestGames.referee("english").start();
    List<Seat> seats = start.referee().board().seats();
    List<Match.Result> results =
        IntStream.range(0, 100)
            .mapToObj(
                i ->
                    new Match.Result(
                        i + 1, List.of(seats.get(i < firstWins ? 0 : 1)), "win", 50, i))
            .toList();
    Match equal = new Match(start, List.of(Level.EASY, Level.EASY), 100, 1, false);
    Match unequal = new Match(start, List.of(Level.HARD, Level.EASY), 100, 1, false);
    assertThat(new TallySummary(new Tally(equal, results)).fairness().orElseThrow().toString())
        .contains(verdict);
    assertThat(new TallySummary(new Tally(unequal, results)).fairness()).isEmpty();
  }

  private static Match equal(State start, Level level, int games) {
    int seats = start.referee().board().seats().size();
    return new Match(start, Collections.nCopies(seats, level), games, 1, false);
  }

  private static List<String> findings(Tally tally) {
    return new TallySummary(tally).all().stream().map(Text::toString).toList();
  }

  /** The early draw only cuts the long endgames short. */
  @ParameterizedTest
  @CsvSource({"game44, layout=corners", "game44, layout=sides", "game44-teams, layout=corners"})
  void noEndingMakesUpOverATenthOfEqualPlayersGames(String game, String options) {
    Match equal =
        equal(TestGames.referee(game, options + " draw-after=12").start(), Level.MEDIUM, 30);
    Tally tally = equal.run(result -> {}, Jobs.onThreads(2));
    Map<List<?>, Long> endings =
        tally.results().stream()
            .collect(
                groupingBy(end -> List.of(end.winners(), end.cause(), end.plies()), counting()));
    assertThat(endings.values()).allMatch(games -> games <= 3);
    assertThat(equal.play(30, Job.PLAIN).ply()).isEqualTo(tally.results().get(29).plies());
    assertThat(findings(tally)).last().asString().contains("drawn by lot");
  }

  @Test
  void unequalPlayersAndSetUpsDrawNoLots() {
    assertThat(match.drawsOpenings()).isFalse();
    assertThat(equal(Setups.of("outwit", "light f7:l d1:d"), Level.HARD, 1).drawsOpenings())
        .isFalse();
  }

  @Test
  void theLotNeverPassesUpAWin() {
    State state = Setups.of("outwit", "light a10:l h9:L e5:d");
    for (int seed = 0; seed < 20; seed++) {
      ChosenMove drawn = Player.byLot(Level.MEDIUM).choose(state, Alliances.NONE, seed, Job.PLAIN);
      assertThat(drawn.move()).hasToString("a10-i10");
    }
  }

  @Test
  void repeatsAreToldAndAreNoEvidence() {
    State start = Setups.of("outwit", "light a10:l e5:d");
    Tally tally = equal(start, Level.MEDIUM, 50).run(result -> {}, Job.PLAIN);
    Share wins = tally.wins(start.position().toMove());
    assertThat(wins).isEqualTo(new Share(50, 50, 1));
    assertThat(wins.low()).isEqualTo(new Share(1, 1, 1).low());
    assertThat(findings(tally))
        .anyMatch(line -> line.startsWith("All 50 games were the same, move for move."))
        .noneMatch(line -> line.contains("advantage"));
  }

  @ParameterizedTest
  @CsvSource({"0, 0%", "0.0002, 0.02%", "0.00001, 0.001%", "0.12345, 12.3%", "0.9998, 99.98%"})
  void aFewAreNeverRoundedToNone(double share, String shown) {
    assertThat(TallySummary.percent(share)).isEqualTo(shown);
  }
}
