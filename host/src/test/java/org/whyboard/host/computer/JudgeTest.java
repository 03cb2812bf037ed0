package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

class JudgeTest {
  private static Optional<Verdict> judge(State state, String... moves) {
    return Judge.verdict(
        new Analysis(Setups.play(state, moves), Alliances.NONE, Effort.FULL, Job.PLAIN));
  }

  private static List<String> words(Verdict verdict) {
    verdict.statements().forEach(one -> Wording.assertWholeInEveryLanguage(one.text(), "."));
    return verdict.statements().stream().map(one -> one.text().in(Locale.ENGLISH)).toList();
  }

  @Test
  void aThreatThatIsIgnoredIsToldWithTheDefence() {
    Verdict verdict = judge(Setups.beforeTheLosingMove(), "c7-c10").orElseThrow();

    assertThat(verdict.mark()).isEqualTo("??");
    assertThat(verdict.better().moves()).map(Move::toString).startsWith("h7-d7");
    assertThat(verdict.statements()).allMatch(Statement::proved);
    assertThat(words(verdict))
        .containsExactly(
            "Dark was already threatening to win, and c7-c10 does not stop it.",
            "After c7-c10, Dark wins in 2 moves against any defence, here with f8-f1 and f1-c1. At the end: All of Dark's chips are in their corner, so Dark wins.",
            "h7-d7 would have stopped that.",
            "If Dark then plays f8-f1, Light answers d7-d1, and f1-c1 fails. The chip cannot get to c1, because d1 holds a Light chip.");
  }

  @Test
  void aChipThatLeavesTheWayIsTheCause() {
    State state = Setups.of("outwit", "light e2:l d6:l b7:l i2:d");

    assertThat(words(judge(state, "e2-e10").orElseThrow()))
        .startsWith(
            "The Light chip on e2 was blocking Dark's way from i2 to a2.",
            "After e2-e10, Dark wins with i2-a2. At the end: All of Dark's chips are in their corner, so Dark wins.");
  }

  @Test
  void aWinAtOnceThatIsMissedIsNamed() {
    Verdict verdict = judge(Setups.of("outwit", "light a10:l i2:d"), "a10-a4").orElseThrow();

    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.MISSES_WIN);
    assertThat(verdict.headline().in(Locale.ENGLISH)).isEqualTo("Misses a win, and lets Dark win");
    assertThat(words(verdict).get(0)).startsWith("Light could have won at once with a10-i10.");
  }

  @Test
  void aMoveIsNotBlamedIfItIsForcedOrIfEveryMoveLoses() {
    assertThat(judge(Setups.of("english", "black 14:b 18:w 27:w 32:w"), "14x23")).isEmpty();
    assertThat(judge(Setups.of("outwit", "light d6:l b7:l i2:d"), "b7-i7")).isEmpty();
  }

  @Test
  void aLostPieceIsEstimatedButItsCauseIsProved() {
    Verdict verdict =
        judge(Setups.of("english", "black 1:b 2:b 15:b 23:w 31:w 32:w"), "15-19").orElseThrow();

    assertThat(verdict.proved()).isFalse();
    assertThat(verdict.mark()).isEqualTo("?");
    assertThat(words(verdict))
        .startsWith(
            "On 19, the Black man can be jumped.",
            "Now White captures the Black man on 19 with 23x16.");
    assertThat(verdict.statements().get(0).proved()).isTrue();
    assertThat(verdict.goodMoves()).hasSizeGreaterThan(1).doesNotContain(verdict.move());
  }

  @Test
  void withFourSeatsAGiftIsBlamedAndAQuietMoveIsNot() {
    State start = TestGames.referee("game44").start();

    assertThat(words(judge(start, "g3-f4", "c3-d4").orElseThrow()))
        .contains("The line assumes that Black, Yellow and White play together against Red.");
    assertThat(judge(start, "g3-h4", "c1-d2", "b6-a5")).isEmpty();
  }

  @Test
  void aWinAmongFourSeatsSaysWhoseHelpItNeedsAndWhoseTheDefenceDoes() {
    State alone =
        Setups.of("game44", "white a1:r e1:Ybwbr c3:yW a5:Wyrr e5:w g5:Ywrbbbbw a7:y b8:y");
    State team =
        Setups.of(
            "game44-teams",
            "yellow b2:r d2:r a3:r c3:ry e3:wb b4:y h4:Rbbbb c5:y e5:r d6:wb f6:w a7:y b8:wy d8:y f8:w h8:w");

    assertThat(words(judge(alone, "a5-b6").orElseThrow()))
        .contains(
            "Yellow needs nobody's help: the win holds even if Red and White defend together.",
            "Stopping Yellow may need the help of Red.");
    assertThat(words(judge(team, "d8-e7").orElseThrow()))
        .contains("This win assumes that White has the help of Red.");
  }
}
