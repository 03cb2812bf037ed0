package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

class GeneratedQuestionsTest {
  static List<String> games() {
    return TestGames.ids();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyPositionHasSoundQuestionsThatCanBeStored(String game) {
    Random random = new Random(7);
    Set<Question.Kind> kinds = new HashSet<>();
    State state = Positions.of(game, "");
    for (int seed = 0; seed < 40; seed++) {
      List<Question> questions = Questions.generate(state, seed);
      assertThat(questions).isNotEmpty();
      Node node = GameRecord.of(state.referee(), state.position()).root();
      for (Question question : questions) {
        kinds.add(question.kind());
        assertSound(question);
        Question again = StoredQuestions.read(node, StoredQuestions.write(question, ""));
        assertThat(again.prompt()).hasToString(question.prompt().toString());
      }
      state = state.play(random.nextInt(state.moveCount()));
      state = state.outcome() == null ? state : Positions.of(game, "");
    }
    assertThat(kinds.contains(Question.Kind.OWNER))
        .isEqualTo(state.referee().board().isStacking() || game.equals("reversi"));
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyRuleCanBePractised(String game) {
    Referee referee = TestGames.referee(game);
    List<Reason> rules = Practice.rules(referee);
    assertThat(rules).hasSizeGreaterThan(4);
    for (Reason rule : rules) {
      assertSound(new Practice(referee, rule, 1).question(0));
    }
  }

  @Test
  void practiceVariesRepeatsFromItsSeedAndIsNotAlwaysNo() {
    Referee referee = TestGames.referee("game44");
    Function<Integer, List<Question>> series =
        seed ->
            IntStream.range(0, 12)
                .mapToObj(new Practice(referee, Reason.of("must-jump"), seed)::question)
                .toList();
    List<String> positions = series.apply(3).stream().map(one -> one.state().toString()).toList();
    assertThat(Set.copyOf(positions)).hasSizeGreaterThan(8);
    assertThat(series.apply(3)).map(one -> one.state().toString()).isEqualTo(positions);
    assertThat(series.apply(3)).map(one -> one.refusal() == null).contains(true, false);
  }

  @Test
  void aFinishedGameHasNoQuestions() {
    State won = Positions.after(Positions.of("outwit", "light e10:l d6:d"), "e10-i10");
    assertThat(Questions.generate(won, 1)).isEmpty();
  }

  /** The solution is accepted, and every other choice or square is refused in whole sentences. */
  private static void assertSound(Question question) {
    assertThat(question.judge(question.solution()).right()).isTrue();
    List<Answer> answers = new ArrayList<>(question.choices());
    if (question.input() == Question.Input.SQUARE) {
      question
          .state()
          .referee()
          .board()
          .cells()
          .forEach(cell -> answers.add(new Answer.Square(cell)));
    }
    List<AnswerResult> verdicts = answers.stream().map(question::judge).toList();
    int right = answers.isEmpty() ? 0 : Math.max(1, question.revealed().size());
    assertThat(verdicts.stream().filter(AnswerResult::right)).hasSize(right);
    List<Text> words = new ArrayList<>(question.key());
    words.add(question.prompt());
    verdicts.forEach(verdict -> words.add(verdict.why()));
    words.forEach(text -> Wording.assertWholeInEveryLanguage(text, ".?!"));
    Question followUp = question.followUp();
    if (followUp != null) {
      assertSound(followUp);
    }
  }
}
