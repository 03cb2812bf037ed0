package org.whyboard.morris;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;
import org.whyboard.rules.testing.Play;

/** Every kind of wrong tap and typed move gets its own cause, in all three languages. */
class RefusalsTest {
  private static final Map<String, String> POSITIONS =
      Map.of(
          "placing", "white a1:w d1:w d3:b b6:b d6:b f6:b reserve:w5,b5",
          "sliding", "white a1:w d1:w g4:w c4:w d2:b b6:b d6:b f6:b",
          "flying", "white a1:w d1:w c4:w d2:b b6:b d6:b f6:b",
          "chasing", "black a1:w d1:w c4:w d2:b b6:b d6:b f6:b",
          "two-mills", "white a1:w d1:w g4:w g7:w b2:b d6:b reserve:w1,b1",
          "all-mills", "white a1:w d1:w b6:b d6:b f6:b reserve:w1",
          "no-victim", "white a1:w d1:w reserve:w1,b3");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          placing   | d3          | place-on-empty  | d3 already holds a Black piece
          placing   | a1          | place           | a1 already holds a White piece. It may not
          placing   | d4          | place-on-empty  | d4 is not one of the points
          placing   | a1-a4       | place           | White still has 5 pieces to place
          placing   | a4-a7       | place-on-empty  | name just one point
          placing   | d3-d2       | not-your-piece  | d3 holds a Black piece
          placing   | a4xd3       | mill            | the piece on a4 makes no mill
          placing   | g1          | mill            | must also choose a Black piece
          placing   | g1xd6       | safe-in-mill    | because b6, d6 and f6 are a mill
          placing   | g1xa1       | remove          | the piece on a1 is White's own
          placing   | g1xg1       | remove          | the piece on g1 is White's own
          placing   | g1xg4       | remove          | g4 is empty
          placing   | g1xb1       | remove          | b1 is not one of the points
          placing   | g1xd3xd6    | remove          | only one piece
          two-mills | g1xb2xd6    | two-mills       | Even two mills at once
          all-mills | g1          | mill            | even though they are all in mills
          no-victim | g1xd6       | nothing-to-take | Black has no piece on the board
          sliding   | a4          | place           | White has no piece in hand
          sliding   | d2          | not-your-piece  | d2 holds a Black piece
          sliding   | a4-a7       | no-piece        | nothing on a4
          sliding   | a1-a1       | slide           | has to go to another point
          sliding   | d1-d2       | occupied        | d2 holds a Black piece
          sliding   | a1-a7       | slide           | a4 comes before a7
          sliding   | d1-d3       | slide           | d2 holds a Black piece, and pieces never jump
          sliding   | a1-b2       | slide           | no line joins a1 and b2
          sliding   | c4-e4       | slide           | no line joins c4 and e4
          sliding   | a1-a2       | slide           | not one of the points
          sliding   | a1-a4-a7    | slide           | The move is over on a4
          sliding   | d1-g1xd2    | mill            | the piece on g1 makes no mill
          sliding   | g4-g1       | mill            | must also choose
          sliding   | g4-g1xg4    | remove          | g4 is empty
          sliding   | g4-g1xg1    | remove          | the piece on g1 is White's own
          sliding   | g4-g1xd2xd2 | remove          | only one piece
          flying    | a1-d6       | occupied        | d6 holds a Black piece
          flying    | a1-d4       | slide           | not one of the points
          flying    | a1-g1xd2    | mill            | the piece on g1 makes no mill
          chasing   | d2-g1       | slide           | Black still has 4 pieces
          """)
  void namesTheActualCause(String position, String attempt, String rule, String words) {
    Refusal refusal = Play.refusal(state(position), attempt);
    assertThat(refusal.reason().id()).isEqualTo(rule);
    assertSays(refusal.text(), words);
  }

  @ParameterizedTest
  @CsvSource({
    "placing, g1, one that is not in a mill",
    "sliding, g4-g1, one that is not in a mill",
    "all-mills, g1, choose any one"
  })
  void aMillAsksForAPiece(String position, String soFar, String words) {
    State state = state(position);
    assertSays(state.prompt(state.referee().board().path(soFar)), words);
  }

  private static State state(String name) {
    return Play.from(new Morris(), "", POSITIONS.get(name));
  }

  private static void assertSays(Text text, String words) {
    assertThat(text.toString()).contains(words).doesNotContain("{", "square");
    for (Locale locale : List.of(Locale.GERMAN, Locale.FRENCH)) {
      assertThat(text.in(locale)).doesNotContain("{", "Black", "White", "piece", "Feld", "case");
    }
  }
}
