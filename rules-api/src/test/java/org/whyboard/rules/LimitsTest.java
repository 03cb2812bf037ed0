package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.testing.Mills;
import org.whyboard.rules.testing.Play;
import org.whyboard.rules.testing.Race;

/** The move limit, a game's own number for a draw, and the score. */
class LimitsTest {
  private static class Timed extends Mills {
    @Override
    public int moveLimit() {
      return 2;
    }

    @Override
    public void judgeAtLimit(Turn turn) {
      turn.win(List.of(turn.seat()), WIN.worded("time"));
    }
  }

  @Test
  void theLimitCountsEverybodysMovesFromTheSetUp() {
    State one = Play.moves(Play.from(new Timed(), "", "black a1:w reserve:w3,b4"), "c3");
    State two = Play.moves(one, "e5");

    assertThat(one.outcome()).isNull();
    assertThat(Play.sentences(two)).last().isEqualTo("Time is up, and White wins.");
    assertThat(two.moves()).isEmpty();
    assertThat(Play.refusal(two, "a5").reason().id()).isEqualTo("game-over");
  }

  @Test
  void theLimitHoldsWithTheDrawsSwitchedOff() {
    State end = Play.moves(Referee.of(new Timed(), "draw-after=0").start(), "a1 c3");

    assertThat(Play.winners(end)).containsExactly("black");
    assertThat(Play.winners(end.playOn())).containsExactly("black");
  }

  @Test
  void aWinOnTheLastMoveIsThatWin() {
    State start = Play.from(new Timed(), "", "black a1:w c1:w reserve:w2,b3");

    assertThat(Play.moves(start, "a5 e1xa5").outcome().text()).asString().contains("2 pieces");
  }

  @Test
  void rulesWithALimitMustDecide() {
    Timed undecided =
        new Timed() {
          @Override
          public void judgeAtLimit(Turn turn) {}
        };

    assertThatThrownBy(() -> Referee.of(undecided).start().play(0).play(0))
        .hasMessageContaining("judgeAtLimit must win or draw");
    assertThat(Referee.of(new Mills()).moveLimit()).isZero();
  }

  @Test
  void aGameCanHaveItsOwnNumberForADraw() {
    Race hasty =
        new Race() {
          @Override
          public List<Option> options() {
            return List.of(FILES, Option.drawAfter(2));
          }
        };
    Referee referee = Referee.of(hasty);

    assertThat(referee.settings().options()).map(Option::id).containsExactly("files", "draw-after");
    assertThat(Play.rules(Play.moves(referee.start(), "a1-a2 a6-a5"))).endsWith("no-progress");
    assertThat(Referee.of(hasty, "draw-after=2").settings()).hasToString("");
    Referee patient = Referee.of(hasty, "draw-after=100");
    assertThat(patient.settings()).hasToString("draw-after=100");
    assertThat(Play.moves(patient.start(), "a1-a2 a6-a5").outcome()).isNull();
  }

  @Test
  void aScoreHasANameAndANumberForEachSeat() {
    State state = Play.moves(Referee.of(new Mills()).start(), "a1");
    Score score = state.referee().scores(state.position()).get(0);
    Referee race = Referee.of(new Race());

    assertThat(score.name()).hasToString("In hand");
    assertThat(state.referee().board().seats()).map(score::of).containsExactly(3, 4);
    assertThat(race.scores(race.start().position())).isEmpty();
  }
}
