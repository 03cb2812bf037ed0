package org.whyboard.host.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

class PieceHistoryTest {
  private static final Pattern CELL = Pattern.compile("(?:from|on) ([a-z]?\\d+)");

  private static List<String> story(State state, String cell, int depth) {
    Cell place = state.position().board().cell(cell);
    return PieceHistory.of(state, state.steps().size(), place, depth, () -> false).stream()
        .map(event -> event.ply() + " " + event.text())
        .toList();
  }

  @Test
  void tellsWhoTookAPieceWhereItWasCarriedAndWhenItWasFreed() {
    SessionFixture table = SessionFixture.at("lasca", "white a1:w b2:b e5:b g1:w a7:b");
    State state = table.play("a1xc3", "a7-b6", "c3-d4", "e5xc3").state();

    assertThat(story(state, "d4", 0))
        .containsExactly(
            "1 Is taken by White on b2, and goes under the pile on c3.",
            "3 Is carried by White from c3 to d4.",
            "4 Is freed on d4, when the White pawn above it is taken.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game44", "bashni", "english", "russian", "outwit"})
  void everyPieceLeadsBackToItsOwnStartingCell(String game) {
    Referee referee = TestGames.referee(game);
    Board board = referee.board();
    Position start = referee.start().position();
    for (int seed = 0; seed < 5; seed++) {
      Random random = new Random(seed);
      State state = referee.start();
      while (state.moveCount() > 0 && state.ply() < 120) {
        state = state.play(random.nextInt(state.moveCount()));
      }
      List<String> origins = new ArrayList<>();
      for (Cell cell : board.cells()) {
        Pile pile = state.position().pile(cell);
        for (int depth = 0; depth < pile.height(); depth++) {
          // Its first event names the cell where it stood before any other.
          Matcher first = CELL.matcher(String.join(" ", story(state, cell.name(), depth)));
          String origin = first.find() ? first.group(1) : cell.name();
          assertThat(start.pile(board.cell(origin)).owner()).isSameAs(pile.piece(depth).seat());
          origins.add(origin);
        }
      }
      assertThat(origins).isNotEmpty().doesNotHaveDuplicates();
    }
  }

  @Test
  void pileChangesFollowTheJumperAndNameNewOwners() {
    SessionFixture table = SessionFixture.at("game44", "red a3:y e5:wrbB g7:w h8:RRrB");
    List<PileChange> changes = PileChange.of(table.play("h8xf6xd4").steps());

    assertThat(changes)
        .map(
            each ->
                each.from()
                    + ">"
                    + each.to()
                    + " "
                    + each.before()
                    + ">"
                    + each.after()
                    + " "
                    + each.changesHands())
        .containsExactly("h8>d4 RRrB>rBww false", "g7>g7 w> false", "e5>e5 wrbB>rbB true");
  }

  @Test
  void aPieceThatNothingHasHappenedToHasNoStory() {
    assertThat(story(SessionFixture.of("outwit", "").play("f4-f1").state(), "i1", 0)).isEmpty();
  }

  @Test
  void aPlacedPiecesStoryBeginsWithItsPlacing() {
    State state = SessionFixture.of("reversi", "").play("d3", "c3", "b3").state();

    assertThat(story(state, "c3", 0))
        .containsExactly("2 Is placed on c3.", "3 Becomes a Black disc on c3.");
  }
}
