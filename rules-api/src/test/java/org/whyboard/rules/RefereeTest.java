package org.whyboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.testing.Play;
import org.whyboard.rules.testing.Race;

class RefereeTest {
  private static final String THERE_AND_BACK = "a1-b1 a6-b6 b1-a1 b6-a6";

  private final State start = Referee.of(new Race()).start();

  @Test
  void anAttemptIsPlayedOrRefused() {
    Board board = start.referee().board();
    MoveAttempt played = start.attempt(board.path("a1-b1"));
    assertThat(played.refusal()).isNull();
    assertThat(played.state().lastMove()).hasToString("a1-b1");
    MoveAttempt refused = start.attempt(board.path("a6-b6"));
    assertThat(refused.refusal().reason().id()).isEqualTo("not-your-piece");
    assertThat(refused.state()).isSameAs(start);
    assertThat(start.attempt(List.of(board.cell("a1"))).refusal().text().toString()).contains("a1");
  }

  @Test
  void theThirdOccurrenceIsADraw() {
    State almost = Play.moves(start, THERE_AND_BACK + " a1-b1 a6-b6 b1-a1");
    assertThat(almost.outcome()).isNull();
    State drawn = Play.moves(almost, "b6-a6");
    assertThat(Play.rules(drawn)).containsExactly("walk", "repetition");
    assertThat(Play.winners(drawn)).isEmpty();
    assertThat(drawn.moves()).isEmpty();
  }

  @Test
  void occurrencesCountHoweverFarApartTheyAre() {
    State start = Referee.of(new Race(), "files=8").start();
    String out = "a1-b1 a6-b6 b1-c1 b6-c6 c1-d1 c6-d6 d1-e1 d6-e6 e1-f1 e6-f6";
    String back = "f1-e1 f6-e6 e1-d1 e6-d6 d1-c1 d6-c6 c1-b1 c6-b6 b1-a1 b6-a6";
    State twice = Play.moves(start, out + " " + back + " a1-b1");
    assertThat(Play.rules(Play.moves(twice, "a6-b6"))).containsExactly("walk", "repetition");
  }

  @Test
  void aRecordCanPlayOnPastAHouseDraw() {
    State drawn = Play.moves(start, THERE_AND_BACK + " " + THERE_AND_BACK);
    assertThat(drawn.outcome().isHouseDraw()).isTrue();
    State later = Play.moves(drawn.playOn(), THERE_AND_BACK);
    assertThat(later.outcome()).isNull();
    assertThat(later.ply()).isEqualTo(12);
  }

  @Test
  void movesWithoutProgressEndInADraw() {
    State almost = Play.moves(Referee.of(new Race(), "draw-after=3").start(), "a1-b1 a6-b6");
    assertThat(almost.outcome()).isNull();
    assertThat(Play.moves(almost, "b1-c1").outcome().text())
        .hasToString("3 moves have gone by without progress, so the game is a draw.");
  }

  @Test
  void drawAfterZeroTurnsBothHouseRulesOff() {
    State state = Referee.of(new Race(), "draw-after=0").start();
    for (int round = 0; round < 30; round++) {
      state = Play.moves(state, THERE_AND_BACK);
    }
    assertThat(state.outcome()).isNull();
  }

  @Test
  void aPassIsAStepOfTheMoveBeforeIt() {
    State state = Play.moves(Play.from(new Race(), "files=1", "up a1:u a4:u a6:d"), "a4-a5");
    assertThat(Play.rules(state)).containsExactly("walk", "no-move");
    assertThat(state.position().toMove().id()).isEqualTo("up");
    assertThat(state.ply()).isEqualTo(1);
  }

  @Test
  void whenNobodyCanMoveItIsADraw() {
    State state = Play.moves(Play.from(new Race(), "files=1", "up a4:u a6:d"), "a4-a5");
    assertThat(state.outcome().reason().id()).isEqualTo("no-move");
    assertThat(Play.winners(state)).isEmpty();
  }

  @Test
  void aSetUpPassesAtOnceIfItsSeatCannotMove() {
    State state = Play.from(new Race(), "files=1", "down a1:u a5:u a6:d");
    assertThat(state.position().toMove().id()).isEqualTo("up");
    assertThat(Play.sentences(state)).containsExactly("Down has no move and passes.");
  }

  @Test
  void threeRefusalsBelongToEveryGame() {
    assertThat(Play.refusal(start, "b2-b3").reason().id()).isEqualTo("no-piece");
    assertThat(Play.refusal(start, "a6-a5").text())
        .hasToString("It is Up's turn, but a6 holds a Down piece.");
    State won = Play.moves(Play.from(new Race(), "", "up b5:u a6:d"), "b5-b6");
    assertThat(Play.refusal(won, "a6-a5").reason().id()).isEqualTo("game-over");
  }

  @Test
  void attemptsThatNoRuleForesawGetTheRuleOfMovement() {
    assertThat(Play.refusal(start, "a1-a1").text().toString()).contains("cannot stay on a1");
    Refusal overrun = Play.refusal(start, "a1-a2-a3");
    assertThat(overrun.reason()).isEqualTo(Race.WALK);
    assertThat(overrun.text().toString()).startsWith("The move is over on a2.");
  }

  @Test
  void aVariantCanForbidWhatItsBaseAllows() {
    Reason noSideways = Reason.of("no-sideways");
    Game variant =
        new Race() {
          @Override
          protected void moves(Position position, Cell from, Moves moves) {
            super.moves(position, from, moves);
            moves.forbid(move -> move.from().rank() == move.to().rank(), noSideways);
          }
        };
    State state = Referee.of(variant).start();
    assertThat(state.moves()).hasToString("[a1-a2]");
    assertThat(Play.refusal(state, "a1-b1").reason()).isEqualTo(noSideways);
  }

  @Test
  void playingLeavesEarlierStatesAsTheyWere() {
    State next = Play.moves(start, "a1-a2");
    assertThat(start.position()).hasToString("up a1:u a6:d");
    assertThat(next.previous()).isSameAs(start);
    assertThatThrownBy(() -> next.play(next.lastMove()))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aSetUpMustComeOutOfOneSet() {
    Referee referee = start.referee();
    List<Problem> problems = referee.problems(referee.board().position("up a1:uu b1:u a6:d"));
    assertThat(problems)
        .map(Problem::toString)
        .containsExactly(
            "a1 holds more than one piece, but this game has no piles.",
            "Up has 3 pieces, but the set has only 2.");
    assertThat(problems.get(0).cells()).hasToString("[a1]");
  }
}
