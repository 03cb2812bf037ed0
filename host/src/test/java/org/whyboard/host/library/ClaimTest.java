package org.whyboard.host.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Positions;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** The checker itself tells true from false, so that {@link ClaimsTest} can fail. */
class ClaimTest {
  @ParameterizedTest
  @CsvSource({
    "black a1:b c3:r, a1-b2, forced, true",
    "black c1:b c3:r, c1-b2, forced, false",
    "black c1:b c3:r, c1-b2, legal c3-d2 c3-d4, true",
    "black c1:b c3:r, c1-b2, legal c3-d2, false",
    "black c3:b d4:ry, c3xe5, step jump new-jailer, true",
    "black c3:b d4:ry, c3xe5, step jump crown, false",
    "black c3:b d4:ry, c3xe5, piles black=1 red=0 yellow=1, true",
    "black c3:b d4:ry, c3xe5, piles black=1 red=1, false",
    "black c3:b d4:ry, c3xe5, at e5:br c3:, true",
    "black c3:b d4:ry, c3xe5, at e5:rb, false",
    "black g1:b h4:y, g1-h2, fastest black win moves=1, true",
    "black g1:b h4:y, g1-h2, fastest black win moves=2, false",
    "black g1:b h4:y, g1-h2, can black win moves=2, true",
    "black g1:b h4:y, g1-h2, can yellow win moves=2, false",
    "black g1:b h4:y, g1-h2, cannot yellow win moves=2, true",
    "black g1:b h4:y, g1-h2, cannot black jump moves=1, false",
    "black c1:b a5:y, c1-b2, only black win moves=2, false",
    "black g1:b h4:Y, g1-h2, only black win moves=1, false",
    "black c3:b d4:r h2:b, c3xe5, only black win moves=1, true",
    "black g1:b h4:y, g1-h2, only black win moves=2, false",
    "black c3:b e5:y, c3-b4, only-defence yellow win moves=1, true",
    "black c3:b e5:y, c3-d4, only-defence yellow win moves=1, false",
    "black c3:b h8:y, c3-b4, only-defence yellow win moves=1, false"
  })
  void judgesAClaimAfterAMove(String position, String move, String claim, boolean holds) {
    Referee referee = TestGames.referee("game44");
    State before = referee.start(referee.board().position(position));
    State after = before.play(before.matching(referee.board().path(move)).get(0));
    assertThat(Claim.read(claim).holdsIn(after)).isEqualTo(holds);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, true", "3, false"})
  void countsTheMovesOfASeatThatPlaysAlone(int moves, boolean holds) {
    // Dark would win at once, if it were given a turn.
    State start = Positions.of("outwit", "light e4:l a5:d");
    assertThat(Claim.read("alone light " + moves).holdsIn(start)).isEqualTo(holds);
  }

  @Test
  void refusesAClaimThatItCannotCheck() {
    State start = TestGames.referee("game44").start();
    assertThatThrownBy(() -> Claim.read("brilliant black").holdsIn(start))
        .hasMessageContaining("brilliant");
    assertThatThrownBy(() -> Claim.read("step")).hasMessageContaining("says nothing");
  }

  @Test
  void strongWordsNeedAClaimOfTheirOwnKind() {
    String text = "The only move. Red wins in three.";
    assertThat(Wording.unproved(text, List.of())).containsExactly("only move", "wins in three");
    assertThat(Wording.unproved(text, List.of(Claim.read("forced"))))
        .containsExactly("wins in three");
    assertThat(Wording.unproved(text, List.of(Claim.read("only red win moves=4")))).isEmpty();
  }

  @Test
  void aNumberOfMovesIsThatOfItsClaim() {
    List<Claim> claims = List.of(Claim.read("fastest red win moves=3"));
    assertThat(Wording.miscounted("Red wins in three moves.", claims)).isEmpty();
    assertThat(Wording.miscounted("Red can win within 5.", claims)).containsExactly("win within 5");
  }
}
