package org.whyboard.rules.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Option;
import org.whyboard.rules.Position;
import org.whyboard.rules.Preset;
import org.whyboard.rules.Scores;
import org.whyboard.rules.Text;
import org.whyboard.rules.Turn;
import org.whyboard.rules.testing.Mills;
import org.whyboard.rules.testing.Race;

/** The checks of placing, choices, scores, presets and the move limit, each shown its fault. */
class PlacingCheckTest {
  private static List<String> failures(Game game) {
    List<Text> failures = Conformance.check(game).failures();
    for (Text failure : failures) {
      assertThat(failure.in(Locale.GERMAN) + failure.in(Locale.FRENCH))
          .doesNotContainPattern("\\{\\d");
    }
    return failures.stream().map(Text::toString).toList();
  }

  private static AbstractStringAssert<?> theFailure(Game game) {
    return assertThat(failures(game)).singleElement().asString();
  }

  @Test
  void aSoundGamePassesWithoutAWord() {
    Report report = Conformance.check(new Mills());

    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void placingNeedsABoardThatIsMadeForIt() {
    Game game =
        new Mills(Mills.points()) {
          @Override
          public Position start() {
            return board().position("white");
          }

          @Override
          public void judge(Turn turn) {}

          @Override
          public void moves(Position position, Moves moves) {
            board().cells().forEach(moves::allowPlacing);
          }
        };
    theFailure(game).contains("a1 places a piece", "placingOnly()", "in the start position");
  }

  @Test
  void aNewPieceNeedsAnEmptyCellAndAPlaceInTheSet() {
    Report report =
        Conformance.check(
            new Mills(Mills.points().placingOnly()) {
              @Override
              public Position start() {
                return board().position("white a1:w c1:w e1:w a3:w");
              }

              @Override
              public void moves(Position position, Moves moves) {
                board().cells().forEach(moves::allowPlacing);
              }
            });

    assertThat(report.failures()).singleElement().asString().contains("on top of the one on a1");
    assertThat(report.warnings())
        .map(Text::toString)
        .anyMatch(text -> text.startsWith("White gets more pieces on the board than the 4"));
  }

  @Test
  void aMistypedCellIsShownWithItsLine() {
    Game game =
        new Mills() {
          @Override
          public void judge(Turn turn) {
            turn.pile(board().cell("f1"));
          }
        };
    theFailure(game).containsPattern("PlacingCheckTest.java:\\d+: There is no point \"f1\"");
  }

  @Test
  void nothingMovesOnABoardForPlacingOnly() {
    assertThat(failures(new Mills(Mills.points().reserves().placingOnly())))
        .anyMatch(
            text -> text.contains("picks up a piece, but the board is made for placing only"));
  }

  @Test
  void aFreeCellThatIsNotAllowedNeedsAReason() {
    Game game =
        new Mills() {
          @Override
          public void moves(Position position, Moves moves) {
            if (position.equals(start())) {
              moves.allowPlacing(board().cell("a1"));
            } else {
              super.moves(position, moves);
            }
          }
        };
    theFailure(game).contains("A new piece on c1 is refused with no reason", "denyPlacing");
  }

  @Test
  void leavingOutAChoiceNeedsAReason() {
    Game game =
        new Mills() {
          @Override
          protected void explainChoice(Move soFar, Moves moves) {
            moves.denyOthers(soFar, TAKE.worded("wrong"));
          }
        };
    assertThat(failures(game)).anyMatch(text -> text.contains("leaves out its choice"));
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aWrongChoiceNeedsAReason(boolean afterPlacing) {
    Game game =
        new Mills() {
          @Override
          protected void explainChoice(Move soFar, Moves moves) {
            if (soFar.isPlacing() == afterPlacing) {
              moves.denyEnding(soFar, TAKE, null);
            } else {
              super.explainChoice(soFar, moves);
            }
          }
        };
    theFailure(game).contains("choosing", "is refused with no reason", "denyOthers");
  }

  @Test
  void aChoiceWithoutItsOwnPromptIsAWarning() {
    Report report =
        Conformance.check(
            new Mills() {
              @Override
              protected void explainChoice(Move soFar, Moves moves) {
                moves.denyEnding(soFar, PLACE, null);
                super.explainChoice(soFar, moves);
              }
            });

    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings()).singleElement().asString().contains("place.prompt");
  }

  @Test
  void aChoiceMustBeCarriedOut() {
    Game game =
        new Mills() {
          @Override
          public void play(Move move, Turn turn) {
            travel(move, turn);
          }
        };
    theFailure(game).contains("but its steps do nothing there", "Move.chosen");
  }

  @ParameterizedTest
  @CsvSource({"true, only while somebody asks", "false, only until somebody asks"})
  void askingMustNotChangeWhatIsAllowed(boolean whenAsked, String finding) {
    Game game =
        new Mills() {
          @Override
          public void moves(Position position, Moves moves) {
            super.moves(position, moves);
            Cell middle = board().cell("c3");
            boolean closed = position.equals(start()) && moves.isAsked() != whenAsked;
            moves.forbid(move -> closed && move.to() == middle, PLACE);
          }
        };
    assertThat(failures(game)).anyMatch(text -> text.contains("c3 is allowed " + finding));
  }

  @Test
  void aScoreNeedsItsNameAndCountsOnce() {
    Game game =
        new Mills() {
          @Override
          public void score(Position position, Scores scores) {
            scores.count("lines", seat -> 0);
            scores.count("lines", seat -> 1);
          }
        };
    assertThat(failures(game))
        .hasSize(2)
        .anyMatch(text -> text.contains("score.lines is missing from"))
        .anyMatch(text -> text.contains("score lines is counted twice"));
  }

  @Test
  void aScoreMustCopeWithTheMiddleOfAMove() {
    Game game =
        new Mills() {
          @Override
          public void score(Position position, Scores scores) {
            if (position.toString().equals("white a1:w reserve:w3,b4")) {
              throw new IllegalStateException("half done");
            }
          }
        };
    theFailure(game).contains("half done", "PlacingCheckTest.java").endsWith("shows it: a1");
  }

  private static Game withPreset(String id, String options) {
    return new Mills() {
      @Override
      public List<Preset> presets() {
        return List.of(new Preset(id, options));
      }
    };
  }

  @Test
  void aPresetNeedsItsWordsAndRealOptions() {
    assertThat(failures(withPreset("brisk", "draw-after=4"))).isEmpty();
    theFailure(withPreset("brisk", "speed=3")).contains("preset brisk", "no option \"speed\"");
    assertThat(failures(withPreset("slow", "draw-after=400")))
        .satisfiesExactly(
            name -> assertThat(name).contains("preset.slow is missing"),
            help -> assertThat(help).contains("preset.slow.help is missing"));
  }

  @Test
  void aPresetThatAVariantOnlyInheritsCannotFailIt() {
    Game variant =
        new Race.WithPreset() {
          @Override
          public List<Option> options() {
            return List.of(FILES);
          }
        };
    Report report = Conformance.check(variant);

    assertThat(report.failures()).isEmpty();
    assertThat(report.warnings()).map(Text::toString).anyMatch(text -> text.contains("\"pace\""));
  }

  /** Pieces slide for ever, so only the limit ends the game. */
  private static class Endless extends Mills {
    private final int limit;

    Endless(int limit) {
      this.limit = limit;
    }

    @Override
    public List<Option> options() {
      return List.of(Option.drawAfter(0));
    }

    @Override
    public Position start() {
      return board().position("white a1:w e5:b");
    }

    @Override
    public void judge(Turn turn) {}

    @Override
    public int moveLimit() {
      return limit;
    }
  }

  @ParameterizedTest
  @CsvSource({"5, judgeAtLimit must win", "400, judgeAtLimit must win", "-1, limit is -1"})
  void aLimitMustEndTheGameHoweverFarOffItIs(int limit, String finding) {
    theFailure(new Endless(limit)).contains(finding).doesNotContain(".java");
  }
}
