package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.rules.InputException;
import org.whyboard.rules.State;

class QuestionTest {
  private static final String PILES = "black c3:b d4:yr h8:y h6:w";

  private static Question ask(String game, String position, String written) {
    State state = Positions.of(game, position);
    return StoredQuestions.read(GameRecord.of(state.referee(), state.position()).root(), written);
  }

  private static AnswerResult point(Question question, String cell) {
    return question.judge(new Answer.Square(question.state().referee().board().cell(cell)));
  }

  private static AnswerResult choose(Question question, String id) {
    return question.judge(
        question.choices().stream().filter(one -> one.id().equals(id)).findFirst().orElseThrow());
  }

  @Test
  void whereItStopsShowsOnlyTheWayItSetsOff() {
    Question question = ask("outwit", "", "stop f4-f1");
    assertThat(question.prompt())
        .hasToString("The Light chip on f4 sets off towards f3. Where will it stop?");
    assertThat(question.arrow()).hasToString("[f4, f3]");
    assertThat(point(question, "f1").right()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "stop f4-f1, f2, Nothing stops the chip on f2",
    "stop f4-f1, g7, It cannot end on g7",
    "stop f4-f1, f4, It cannot end on f4",
    "stop i1-d1, b1, c1 is in Dark's corner",
    "stop e5-e1, e3, not as far as it can go"
  })
  void aWrongSquareIsExplained(String written, String guess, String why) {
    AnswerResult verdict = point(ask("outwit", "", written), guess);
    assertThat(verdict.right()).isFalse();
    assertThat(verdict.why().toString()).contains(why);
  }

  @Test
  void whyItStopsOffersTheRulesThatStopAPiece() {
    Question why = requireNonNull(ask("outwit", "", "stop i1-d1").followUp());
    assertThat(why.choices())
        .extracting(Answer.Choice::id)
        .containsExactly("stop-edge", "stop-chip", "stop-enemy-corner", "stop-own-corner");
    assertThat(choose(why, "stop-enemy-corner").right()).isTrue();
    assertThat(choose(why, "stop-edge").why().toString()).contains("A slide ends at the edge");
  }

  @Test
  void aChainOfJumpsDoesNotEndOnItsFirstLanding() {
    Question question = ask("game44", "black a1:b b2:r d4:y h6:w", "stop a1xe5");
    assertThat(requireNonNull(point(question, "c3").refusal()).reason())
        .hasToString("keep-jumping");
    assertThat(point(question, "e5").right()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "red, true, Red will own d4",
    "yellow, false, Yellow loses the top piece on d4",
    "black, false, Black will have no piece on d4",
    "-, false, d4 will not be empty"
  })
  void whoOwnsThePile(String guess, boolean right, String why) {
    AnswerResult verdict = choose(ask("game44", PILES, "owner c3xe5"), guess);
    assertThat(verdict.right()).isEqualTo(right);
    assertThat(verdict.why().toString()).contains(why);
  }

  @Test
  void aPrisonerDoesNotOwnItsPile() {
    assertThat(choose(ask("game44", PILES, "owner c3xe5 e5"), "yellow").why().toString())
        .contains("not on top");
  }

  @ParameterizedTest
  @CsvSource({
    "yellow, true, Yellow moves next",
    "red, false, Red's turn is skipped",
    "white, false, White has to wait",
    "-, false, somebody moves next"
  })
  void whoseTurnIsNext(String guess, boolean right, String why) {
    AnswerResult verdict = choose(ask("game44", "black c3:b d4:r h8:y h6:w", "turn c3xe5"), guess);
    assertThat(verdict.right()).isEqualTo(right);
    assertThat(verdict.why().toString()).contains(why);
  }

  @Test
  void theNotationDoesNotTellALegalCaptureFromAnIllegalOne() {
    assertThat(ask("game44", PILES, "legal c3xe5").prompt()).hasToString("May Black play c3-e5?");
    Question refused = ask("game44", PILES, "legal c3-b4");
    assertThat(requireNonNull(choose(refused, "yes").refusal()).reason()).hasToString("must-jump");
    assertThat(choose(refused, "no").right()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"STOP F4-F1", " stop\u00a0f4 – f1 ", "stop f4f1", "stop\nf4xf1:"})
  void untidyQuestionsReadLikeCleanOnes(String written) {
    assertThat(StoredQuestions.write(ask("outwit", "", written), "")).isEqualTo("stop f4-f1");
  }

  @Test
  void theAuthorsWordsReplaceThePromptAndStayText() {
    assertThat(ask("outwit", "", "move f4-f1: Note: <b>{0}</b>?").prompt())
        .hasToString("Note: <b>{0}</b>?");
  }

  @ParameterizedTest
  @CsvSource({
    "guess f4-f1, is not a kind of question",
    "stop, the line ends here",
    "stop f4-f2, needs a legal move",
    "stop e5-e3, the player may choose",
    "owner f4-f1, takes no piece",
    "legal f4-z9, z9"
  })
  void aQuestionThatCannotBeAskedSaysWhy(String written, String cause) {
    assertThatThrownBy(() -> ask("outwit", "", written))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }
}
