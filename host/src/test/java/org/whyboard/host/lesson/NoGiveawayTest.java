package org.whyboard.host.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.present.QuestionScenes;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** No question tells its answer in its words, its diagram, its marks or its choices. */
class NoGiveawayTest {
  private static final int POSITIONS = 150;

  /** So many questions of one look, all with the same answer, are no accident. */
  private static final int SUSPICIOUS = 20;

  private static final Pattern WORD = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\d)x");

  static Stream<Named<Referee>> games() {
    return Stream.concat(
            TestGames.ids().stream().map(TestGames::referee),
            Stream.of(Referee.of(new SupplyGame())))
        .map(referee -> Named.of(referee.gameId(), referee));
  }

  @ParameterizedTest
  @MethodSource("games")
  void generatedQuestionsKeepTheirAnswers(Referee referee) {
    Map<String, List<String>> answersByLook = new HashMap<>();
    List<State> states = states(referee, POSITIONS);
    for (int seed = 0; seed < states.size(); seed++) {
      for (Question question : Questions.generate(states.get(seed), seed)) {
        assertKept(question);
        if (question.solution() instanceof Answer.Choice right) {
          answersByLook
              .computeIfAbsent(look(question), key -> new ArrayList<>())
              .add(gist(question, right));
        }
      }
    }
    answersByLook.forEach(
        (look, answers) ->
            assertThat(answers.size() < SUSPICIOUS || Set.copyOf(answers).size() > 1)
                .as("%s is always answered %s", look, answers.get(0))
                .isTrue());
  }

  @ParameterizedTest
  @MethodSource("games")
  void soDoThoseThatAnAuthorCanStore(Referee referee) {
    Random random = new Random(2);
    for (State state : states(referee, 40)) {
      Move move = state.move(random.nextInt(state.moveCount()));
      Questions.possible(state, move.cells()).forEach(NoGiveawayTest::assertKept);
      for (Question.Kind kind : Question.Kind.values()) {
        try {
          assertKept(Question.of(kind, state, move.cells(), null, ""));
        } catch (InputException cannotBeAsked) {
          assertThat(kind).isNotIn(Question.Kind.LEGAL, Question.Kind.TURN, Question.Kind.MOVE);
        }
      }
    }
  }

  @Test
  void aPieceThatCanGoAnywhereIsNotAskedWhereItStops() {
    for (State state : states(Referee.of(new SupplyGame()), 60)) {
      assertThat(Questions.generate(state, 1))
          .extracting(Question::kind)
          .doesNotContain(Question.Kind.STOP, Question.Kind.OWNER);
    }
  }

  @Test
  void practiceDoesNotAskForTheRuleInItsHeading() {
    Practice practice = new Practice(TestGames.referee("outwit"), Reason.of("stop-edge"), 1);
    assertThat(practice.question(0).kind()).isEqualTo(Question.Kind.STOP);
    assertThat(practice.question(0).followUp()).isNull();
  }

  /** Returns every other position of random games, so that they reach their endings. */
  private static List<State> states(Referee referee, int count) {
    Random random = new Random(5);
    List<State> states = new ArrayList<>();
    for (State state = referee.start(); states.size() < count; ) {
      if (random.nextBoolean()) {
        states.add(state);
      }
      state = state.play(random.nextInt(state.moveCount()));
      state = state.outcome() == null ? state : referee.start();
    }
    return states;
  }

  private static void assertKept(Question question) {
    Set<Cell> told = new HashSet<>();
    QuestionScenes.asking(question).overlays().forEach(overlay -> told.addAll(overlay.cells()));
    for (Locale locale : List.of(Locale.ENGLISH, Locale.GERMAN, Locale.FRENCH)) {
      List<String> words = List.of(WORD.split(question.prompt().in(locale)));
      cells(question).filter(cell -> words.contains(cell.name())).forEach(told::add);
    }
    String which = question.prompt() + " in " + question.state();
    List<Cell> way = question.way();
    if (question.input() == Question.Input.MOVE) {
      assertThat(told).as(which).isEmpty();
    } else if (question.input() == Question.Input.SQUARE) {
      told.remove(way.get(0));
      assertThat(told).as(which).noneMatch(cell -> question.judge(new Answer.Square(cell)).right());
    } else {
      assertThat(question.choices()).as(which).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    }
    if (question.kind() == Question.Kind.COUNT) {
      assertThat(told).as(which).hasSizeLessThan(3);
      assertThat(question.trial.chosen()).as(which).noneMatch(told::contains);
    }
  }

  private static Stream<Cell> cells(Question question) {
    return question.state().referee().board().cells().stream();
  }

  /** Returns what is left of a question without the board: its words and its kinds of mark. */
  private static String look(Question question) {
    String words = question.prompt().toString().replaceAll("[a-z]?[0-9]+", "#");
    for (Seat seat : question.state().referee().board().seats()) {
      words = words.replace(question.name(seat).toString(), "Seat");
    }
    return words
        + QuestionScenes.asking(question).overlays().stream()
            .map(overlay -> overlay.getClass().getSimpleName())
            .toList();
  }

  /**
   * Counts a seat from the mover, since "always the mover" would be as easy as "always no". With
   * more than two seats, their order is itself worth asking about.
   */
  private static String gist(Question question, Answer.Choice right) {
    Seat seat = right.seat();
    Position position = question.state().position();
    int seats = position.board().seats().size();
    return seat == null || (seats > 2 && question.kind() == Question.Kind.TURN)
        ? right.id()
        : "seat " + Math.floorMod(seat.index() - position.toMove().index(), seats);
  }
}
