package org.whyboard.reversi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whyboard.rules.testing.Play.moves;
import static org.whyboard.rules.testing.Play.refusal;
import static org.whyboard.rules.testing.Play.rules;
import static org.whyboard.rules.testing.Play.sentences;
import static org.whyboard.rules.testing.Play.winners;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Settings;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class ReversiTest extends GameContract {
  private static final String START = "black d4:w e4:b d5:b e5:w";

  private final Referee referee = Referee.of(game());

  @Override
  protected Game game() {
    return new Reversi();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {4, 12, 56, 244, 1396, 8200, 55092, 390216});
  }

  @Test
  void startsAsInTournamentPlayWithA1AtTheTop() {
    assertThat(referee.start().position()).hasToString(START);
    assertThat(referee.board().look().hasFirstRankOnTop()).isTrue();
    assertThat(referee.texts().has("game.reading")).isTrue();
  }

  @Test
  void namesTheDiscThatClosesEachRow() {
    assertThat(sentences(moves(from(START), "d3")))
        .containsExactly(
            "Black places a disc on d3.", "Black's d3 turns d4, because d5 closes the row.");
    assertThat(sentences(moves(from("black b1:w c1:w d1:b a2:w a3:b d2:w"), "a1")))
        .containsExactly(
            "Black places a disc on a1.",
            "Black's a1 turns a2, because a3 closes the row.",
            "Black's a1 turns b1, because d1 closes the row.",
            "Black's a1 also turns c1, because it is in the same row, which d1 closes.",
            "White cannot close a row anywhere and passes, so it is Black's turn.");
  }

  @Test
  void turnsRowsInAllEightDirections() {
    String ring = "c3:w d3:w e3:w c4:w e4:w c5:w d5:w e5:w";
    State after = moves(from("black b2:b d2:b f2:b b4:b f4:b b6:b d6:b f6:b " + ring), "d4");
    assertThat(after.position().toString()).doesNotContain(":w");
  }

  @Test
  void aRowEndsAtTheFirstOwnDiscAndTurnedDiscsTurnNothing() {
    assertThat(moves(from("black b1:w c1:b d1:w e1:b b2:w b3:b"), "a1").position())
        .hasToString("white a1:b b1:b c1:b d1:w e1:b b2:w b3:b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          c4:b d4:w           | a1    | close-a-row    | a1 | no White disc is next to it
          c4:b d4:w           | b4    | close-a-row    | b4 | no White disc is next to it
          c4:w e4:b f4:w      | b4    | close-a-row    | d4 | White's c4 comes d4, which is empty
          a1:w b1:w b4:w a4:b | c1    | close-a-row    | a1 | White's b1 and a1 comes the edge
          d4:w e4:w c5:w f4:b | c3    | close-a-row    | e5 | no Black disc closes that row.
          c5:w d4:w e4:w d3:b | c4    | close-a-row    | f4 | The other row is not closed either.
          c4:b d4:w           | d4    | place-on-empty | d4 | d4 already holds a White disc
          c4:b d4:w           | c4    | place-on-empty | c4 | c4 already holds a Black disc
          c4:b d4:w           | c4-e4 | place-on-empty | c4 | Discs never move
          c4:b d4:w           | e4xd4 | place-on-empty | e4 | A move is just one square
          """)
  void refusesWithTheActualCause(
      String discs, String attempt, String rule, String culprit, String words) {
    Refusal refusal = refusal(from("black " + discs), attempt);
    assertThat(refusal.reason().id()).isEqualTo(rule);
    assertThat(refusal.culprits()).map(Cell::name).containsExactly(culprit);
    assertThat(refusal.text().toString()).contains(words);
    assertTranslated(refusal.text());
  }

  @Test
  void aSeatWithNoMovePassesEvenInASetUp() {
    State after = moves(from("black a1:b b1:w a2:w"), "c1");
    assertThat(rules(after)).endsWith("no-move");
    assertThat(after.position().toMove().id()).isEqualTo("black");
    assertThat(from("white a1:b b1:w").position()).hasToString("black a1:b b1:w");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          h8:w                | black | Black has 3 discs and White has 1, so Black wins.
          h5:w h6:w h7:w h8:w | white | White has 4 discs and Black has 3, so White wins.
          h6:w h7:w h8:w      | ''    | Both have 3 discs, so the game is a draw.
          h8:b                | black | White has no discs left, so nobody can close a row.
          """)
  void countsTheDiscsWhenNeitherCanMove(String others, String winner, String words) {
    State end = moves(from("black a1:b b1:w " + others), "c1");
    assertThat(String.join("", winners(end))).isEqualTo(winner);
    assertThat(rules(end)).containsExactly("place", "turn-over", "most-discs");
    assertThat(end.outcome().text().toString()).contains(words).doesNotContain("full");
    assertTranslated(end.outcome().text());
    assertThat(refusal(end, "d1").reason().id()).isEqualTo("game-over");
  }

  @Test
  void discsNeverRunOutAndAFullBoardEndsTheGame() {
    String rest =
        referee.board().cells().stream()
            .skip(3)
            .map(cell -> cell + ":b")
            .collect(Collectors.joining(" "));
    assertThat(moves(from("white b1:b c1:w " + rest), "a1").outcome().text())
        .hasToString("The board is full. Black has 61 discs and White has 3, so Black wins.");
  }

  @Test
  void everyMoveIsProgress() {
    assertThat(moves(Play.from(game(), "draw-after=1", START), "f5 d6 c3").outcome()).isNull();
  }

  @Test
  void onlyASetUpWithNoDiscsIsImpossible() {
    assertThat(referee.problems(referee.board().position("black")))
        .singleElement()
        .satisfies(problem -> assertTranslated(problem.text()));
    assertThat(referee.problems(referee.board().position("white a1:b"))).isEmpty();
  }

  @Test
  void scoresTheDiscs() {
    List<Score> scores = referee.scores(moves(referee.start(), "d3").position());
    assertThat(scores).map(Score::id).containsExactly("discs");
    assertThat(referee.board().seats()).map(scores.get(0)::of).containsExactly(4, 1);
  }

  @Test
  void prefersCornersAndMovesToDiscs() {
    int level = lead(START);
    assertThat(lead(START + " a1:b c7:w d7:w e7:w f7:w")).isGreaterThan(level);
    assertThat(lead(START + " b2:b")).isLessThan(level);
    assertThat(lead("black d4:b c4:w e4:w d3:w d5:w")).isGreaterThan(level);
  }

  @Test
  void aVariantMayPlayOnAnotherBoard() {
    Board small =
        Board.builder(4, 4)
            .placingOnly()
            .seat("black", 0x000000, Seat.Symbol.NONE, 16)
            .seat("white", 0xFFFFFF, Seat.Symbol.NONE, 16)
            .build();
    Game variant =
        new Reversi() {
          @Override
          public Rules rules(Settings settings) {
            return new ReversiRules(small.position("black b2:w c2:b b3:b c3:w"));
          }
        };
    assertThat(Referee.of(variant).start().moves())
        .map(Object::toString)
        .containsExactly("b1", "a2", "d3", "c4");
  }

  private int lead(String text) {
    Position position = referee.board().position(text);
    Seat seat = position.toMove();
    return referee.estimate(position, seat) - referee.estimate(position, seat.next());
  }

  private static void assertTranslated(Text text) {
    for (Locale locale : List.of(Locale.GERMAN, Locale.FRENCH)) {
      assertThat(text.in(locale)).doesNotContain("{", "Black", "White", "disc");
    }
  }

  @Test
  void aBoardWithMoreCellsThanBitsPlaysAlike() {
    Board large =
        Board.builder(10, 10)
            .placingOnly()
            .seat("black", 0x000000, Seat.Symbol.NONE, 100)
            .seat("white", 0xFFFFFF, Seat.Symbol.NONE, 100)
            .build();
    Game variant =
        new Reversi() {
          @Override
          public Rules rules(Settings settings) {
            return new ReversiRules(large.position("black e8:w f8:b e9:b f9:w"));
          }
        };
    assertThat(Referee.of(variant).start().moves())
        .map(Object::toString)
        .containsExactly("e7", "d8", "g9", "f10");
  }
}
