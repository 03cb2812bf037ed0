package org.whyboard.rules.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Text;
import org.whyboard.rules.Turn;
import org.whyboard.rules.testing.Race;

/** Each check is shown a game with the fault that it looks for. */
class ConformanceTest {
  private static final String FILE = "org/whyboard/rules/testing/Race.properties";

  private static List<String> failures(Game game) {
    return Conformance.check(game).failures().stream().map(Text::toString).toList();
  }

  @Test
  void aSoundGamePassesWithAWarningForAMissingDiagram() {
    Report report = Conformance.check(new Race());
    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings()).singleElement().asString().contains("no-move has no diagram");
  }

  @Test
  void aCrashDeepInAGameIsReportedWithAShortestGame() {
    Game game =
        new Race() {
          @Override
          protected void play(Move move, Turn turn) {
            if (move.to().name().equals("c5") && turn.seat().index() == 0) {
              throw new IllegalStateException("boom");
            }
            super.play(move, turn);
          }
        };
    List<String> failures = failures(game);
    assertThat(failures).singleElement().asString().contains("boom", "ConformanceTest.java:");
    String shown = failures.get(0).substring(failures.get(0).lastIndexOf(": ") + 2);
    // Up needs six moves from a1 to c5, with five replies between them.
    assertThat(shown.split(" ")).hasSize(11);
    assertThat(shown).endsWith("-c5");
    assertThatThrownBy(() -> Conformance.verify(game)).isInstanceOf(AssertionError.class);
  }

  @Test
  void aRuleNeedsASentenceAndAPlaceOnTheCard() {
    Game game =
        new Race() {
          @Override
          protected void play(Move move, Turn turn) {
            turn.note(move.from(), Reason.of("cheer"));
            super.play(move, turn);
          }
        };
    assertThat(failures(game))
        .anyMatch(
            text -> text.contains("cheer.step is missing from " + FILE + ". It can use {cell}"))
        .anyMatch(text -> text.contains("cheer is used, but is not on the game's rule card"));
  }

  @Test
  void aPlaceholderNeedsAValue() {
    Game game =
        new Race() {
          @Override
          protected void play(Move move, Turn turn) {
            turn.note(move.from(), WALK);
            super.play(move, turn);
          }
        };
    assertThat(failures(game))
        .singleElement()
        .asString()
        .contains(
            "walk.step in " + FILE + " uses {from}", "It can use {cell}, {cell.height}", "{seat}");
  }

  @Test
  void aRareWordingThatReleaseOneNeverReadIsOnlyAWarning() {
    Report report =
        Conformance.check(
            new Race() {
              @Override
              protected void moves(Position position, Cell from, Moves moves) {
                moves.deny(from, position.board().cell("c6"), WALK.worded("far"), null);
                super.moves(position, from, moves);
              }
            });

    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings())
        .map(Text::toString)
        .anyMatch(text -> text.contains("walk.refusal.far is missing"));
  }

  @Test
  void everyRefusalNeedsAReason() {
    Game game =
        new Race() {
          @Override
          protected void moves(Position position, Cell from, Moves moves) {
            Cell ahead = from.next(position.toMove().forward());
            if (ahead != null && position.isEmpty(ahead)) {
              moves.allow(from, ahead);
            }
          }
        };
    assertThat(failures(game))
        .singleElement()
        .asString()
        .contains("refused with no reason", "in the start position");
  }

  @Test
  void movesMustNotDependOnChangingState() {
    Game game =
        new Race() {
          private int calls;

          @Override
          protected void moves(Position position, Cell from, Moves moves) {
            super.moves(position, from, moves);
            boolean odd = calls++ % 2 == 1;
            moves.forbid(move -> odd && move.to() == from.next(Direction.EAST), WALK);
          }
        };
    assertThat(failures(game)).anyMatch(text -> text.contains("not always give the same answers"));
  }

  @Test
  void aWinMustNotComeSoonerThanTheRulesSaidItCould() {
    Game game =
        new Race() {
          @Override
          protected int fewestMovesToWin() {
            return 2;
          }
        };
    assertThat(failures(game)).singleElement().asString().contains("gave 2", "won in 1");
  }

  @Test
  void aMoveMayBeAllowedOnlyOnce() {
    Game game =
        new Race() {
          @Override
          protected void moves(Position position, Cell from, Moves moves) {
            super.moves(position, from, moves);
            super.moves(position, from, moves);
          }
        };
    assertThat(failures(game)).singleElement().asString().contains("allowed twice");
  }

  @Test
  void everyLineOfTheLibraryMustReplay() {
    Game game =
        new Race() {
          @Override
          public String id() {
            return "race-with-library";
          }
        };
    assertThat(failures(game)).singleElement().asString().contains("samples/bad.pdn:4", "a3");
  }

  @Test
  void theLibrarysTranslationsMustBeReadable() {
    Game game =
        new Race() {
          @Override
          public String id() {
            return "race-with-translations";
          }
        };
    assertThat(failures(game))
        .satisfiesExactly(
            fault -> assertThat(fault).contains("samples/game_de.properties", "\"Wort\""),
            fault -> assertThat(fault).contains("samples/game_es.properties", "UTF-8"),
            fault -> assertThat(fault).contains("samples/game_it.properties", "backslash"));
  }
}
