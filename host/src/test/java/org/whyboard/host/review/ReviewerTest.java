package org.whyboard.host.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Match;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Jobs;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

class ReviewerTest {
  private static final String LOST =
      """
      e5-h8 e6-b3 d6-d1 d7-d2 g3-d3 d2-a2 d3-d10 f5-f10 f4-f1 h3-c3 i1-g1 f10-f2 g1-g3 f2-b2
      d1-d9 g4-a4 h2-h7 i2-c2 b8-b4 a4-a3 b4-a4 a2-a1 d9-i9 b3-a2 d10-i10 b9-b3 f1-f10 a10-e10
      a9-h9 e10-e1 a4-i4 e1-b1 f10-h10 c8-f8 c7-c10 f8-f1 h9-g9 f1-c1
      """;

  private static Node end(String game, String text) {
    return new RecordReader(TestGames.games(), game).read(text).get(0).require().root().end();
  }

  private static Node played(String game, Level level, int plies) {
    State start = TestGames.referee(game).start();
    List<Level> players = Collections.nCopies(start.referee().board().seats().size(), level);
    State last = new Match(start, players, 1, 7, false).play(1, Job.PLAIN);
    return end(
        game,
        new Line(start, last)
            .moves().stream().limit(plies).map(Move::toString).collect(Collectors.joining(" ")));
  }

  private static Review review(Node end) {
    return Reviewer.review(end, Jobs.onThreads(2), soFar -> {});
  }

  private static List<String> words(List<Text> texts) {
    return texts.stream().map(text -> text.in(Locale.ENGLISH)).toList();
  }

  @Test
  void findsTheLosingMoveOfAWholeGameAndMarksFewOthers() {
    Review review = review(end("outwit", LOST));
    Seat light = review.turningPoint().seat();

    assertThat(review.turningPoint().ply()).isEqualTo(35);
    assertThat(review.verdicts()).hasSizeLessThan(7).contains(review.turningPoint());
    assertThat(words(review.summary()))
        .containsExactly("The turning point was Light's move 18.\u00a0c7-c10.");
    assertThat(review.standings()).hasSize(39);
    assertThat(review.standings().subList(0, 35)).noneMatch(Standing::proved);
    assertThat(review.standings().subList(35, 39))
        .allMatch(standing -> standing.proved() && standing.of(light) == 0);
  }

  @Test
  void theTurningPointIsTheLosersLastChanceAndNotTheWinnersSlip() {
    Review review =
        review(end("outwit", "[FEN \"light a10:l i2:d\"]\n\n a10-a4 i2-i7 a4-a10 i7-i1 a10-i10"));

    assertThat(review.verdicts()).filteredOn(Verdict::isMistake).map(Verdict::ply).contains(1, 2);
    assertThat(review.turningPoint().seat().id()).isEqualTo("dark");
  }

  @Test
  void aGameFullOfMistakesKeepsAFewForEachSeatAndIsTheSameOnAnyCores() {
    Node end = played("english", Level.RANDOM, 30);
    Review review = review(end);
    Review alone = Reviewer.review(end, Job.PLAIN, soFar -> {});
    Function<Verdict, String> whole =
        verdict -> verdict.ply() + verdict.mark() + verdict.line().moves() + verdict.statements();

    assertThat(review.verdicts()).filteredOn(verdict -> !verdict.proved()).hasSizeBetween(3, 6);
    assertThat(review.verdicts().stream().map(Verdict::seat).distinct()).hasSize(2);
    assertThat(alone.standings()).isEqualTo(review.standings());
    assertThat(alone.verdicts())
        .map(whole)
        .isEqualTo(review.verdicts().stream().map(whole).toList());
  }

  @Test
  void stoppingKeepsTheWholeGraphAndSaysThatTheRestIsMissing() {
    List<Review> heard = new ArrayList<>();
    Node end = end("outwit", LOST);

    assertThatThrownBy(() -> Reviewer.review(end, () -> heard.size() > 3, heard::add))
        .isInstanceOf(CancellationException.class);

    assertThat(heard).map(Review::judged).containsExactly(0, 0, 1, 2);
    assertThat(heard.get(1).verdicts()).as("a first verdict, before any full judgement").hasSize(1);
    assertThat(heard).allMatch(review -> review.standings().size() == 39);
    assertThat(words(heard.get(3).summary()).get(0)).startsWith("Only 2 of the 38 moves");
  }

  @Test
  void aGameWithNoMovesSaysSo() {
    assertThat(words(review(end("outwit", "[Event \"Empty\"]\n\n*")).summary()))
        .containsExactly("This game has no moves to review yet.");
  }

  @Tag("sweep")
  @ParameterizedTest
  @MethodSource("org.whyboard.host.testing.TestGames#ids")
  void everyGameGetsWholeSentencesAndSharesThatAddUp(String game) {
    Review review = review(played(game, Level.RANDOM, 12));
    Referee referee = review.nodes().get(0).record().referee();
    double sides = 1 / Standing.even(referee);

    assertThat(review.verdicts()).isNotEmpty();
    for (Verdict verdict : review.verdicts()) {
      assertThat(verdict.before().moveCount()).isGreaterThan(1);
      Wording.assertWholeInEveryLanguage(verdict.headline(), "\\p{L}");
      verdict.statements().forEach(one -> Wording.assertWholeInEveryLanguage(one.text(), "."));
    }
    for (Standing standing : review.standings()) {
      double mean = standing.shares().stream().mapToDouble(share -> share).average().orElseThrow();
      assertThat(mean * sides).isBetween(0.999, 1.001);
    }
  }
}
