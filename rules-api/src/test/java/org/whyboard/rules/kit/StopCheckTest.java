package org.whyboard.rules.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Game;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.testing.Race;

/** What a stop gives as its cause. {@link StepCheckTest} has where it is. */
class StopCheckTest {
  /** Slides of three cells at most, for which the game gives a reason. */
  private static class Tiring extends Slide {
    private final Reason tired;

    Tiring(Reason tired) {
      this.tired = tired;
    }

    @Override
    boolean goesOn(Cell from, Cell at, Cell next) {
      return from.distanceTo(next) <= 3;
    }

    @Override
    Reason cause(Position position, Cell at, Direction way) {
      Cell next = at.next(way);
      return next != null && position.isEmpty(next) ? tired : super.cause(position, at, way);
    }
  }

  @Test
  void theEdgeIsNoCauseBeforeAnEmptyCell() {
    assertThat(Conformance.check(new Tiring(Slide.EDGE)).failures())
        .singleElement()
        .asString()
        .contains("move a1-a4 stops a piece on a4 by the rule edge", "the board goes on to a5")
        .endsWith("shows it: a1-a4");
  }

  @Test
  void aValueDoesNotMakeTheEdgeAnotherCause() {
    assertThat(Conformance.check(new Tiring(Slide.EDGE.with("count", 3))).failures())
        .singleElement()
        .asString()
        .contains("the board goes on to a5");
  }

  @Test
  void theEdgeIsNoCauseBeforeAPiece() {
    Game game =
        new Slide() {
          @Override
          Reason cause(Position position, Cell at, Direction way) {
            return EDGE;
          }
        };
    assertThat(Conformance.check(game).failures())
        .singleElement()
        .asString()
        .contains("move a1-a5", "the board goes on to a6");
  }

  @Test
  void theSameRuleMayHaveAnotherSentenceInMidBoard() {
    assertThat(Conformance.check(new Tiring(Slide.EDGE.worded("tired"))).failures()).isEmpty();
  }

  @Test
  void aWallThatNobodyCrossesIsAnEdge() {
    Game game =
        new Tiring(Slide.EDGE) {
          @Override
          boolean goesOn(Cell from, Cell at, Cell next) {
            return at.rank() < 3 == next.rank() < 3;
          }
        };
    assertThat(Conformance.check(game).failures()).isEmpty();
  }

  @Test
  void aGameMayHaveOneRuleForEveryStop() {
    Game game =
        new Slide() {
          @Override
          public RuleCard card() {
            return new Race().card().with(RuleCard.Source.PUBLISHED, EDGE, "up b2:u a6:d", "b2-b1");
          }

          @Override
          Reason cause(Position position, Cell at, Direction way) {
            return EDGE;
          }
        };
    assertThat(Conformance.check(game).failures()).isEmpty();
  }

  @Test
  void aStopThatThePieceCouldPassIsAWarning() {
    Game game =
        new Tiring(Slide.EDGE.worded("tired")) {
          @Override
          protected void moves(Position position, Cell from, Moves moves) {
            super.moves(position, from, moves);
            if (position.toString().equals("up a1:u a6:d")) {
              moves.allow(from, position.board().cell("a2"));
            }
          }
        };
    Report report = Conformance.check(game);

    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings())
        .map(Object::toString)
        .anyMatch(text -> text.contains("no further than a2, but a1-a4 is allowed too"));
  }
}
