package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

class HintTest {
  private static final Pattern SLIDE = Pattern.compile("[a-i]\\d+-[a-i]\\d+");

  private static List<String> words(Hint hint, boolean proved) {
    return hint.reasons().stream()
        .filter(reason -> reason.proved() == proved)
        .map(reason -> reason.text().in(Locale.ENGLISH))
        .toList();
  }

  private static Hint suggest(State state) {
    return Hint.suggest(state, Alliances.NONE, Job.PLAIN);
  }

  private static Hint explain(State state, String... line) {
    ChosenMove choice = new ChosenMove(new Line(state, Setups.play(state, line)), 0, line.length);
    return Hint.explain(choice, Alliances.NONE, () -> false);
  }

  @Test
  void namesTheChipThatABackstopStopsInTheLine() {
    State state = Setups.of("outwit", "light e10:L h4:l a4:l b6:l c7:l e2:d f3:d a8:d b9:d d9:d");

    assertThat(explain(state, "e10-h10", "a8-a5", "h4-h9").reasons())
        .anyMatch(
            reason ->
                reason
                    .text()
                    .in(Locale.ENGLISH)
                    .startsWith(
                        "It puts the Light power chip on h10, where it stops the Light chip from h4 on h9."));
  }

  @Test
  void theReasonForADefenceIsTheWinThatItStopsAndTheLineShowsHow() {
    Hint hint = suggest(Setups.beforeTheLosingMove());

    assertThat(hint.line().moves()).map(Move::toString).containsExactly("h7-d7", "f8-f1", "d7-d1");
    assertThat(hint.reasons().get(0).kind()).isEqualTo(Statement.Kind.STOPS_WIN);
    assertThat(words(hint, true))
        .containsExactly(
            "It stops Dark from forcing a win in 2 moves: f8-f1 and f1-c1.",
            "If Dark then plays f8-f1, Light answers d7-d1, and f1-c1 fails. The chip cannot get to c1, because d1 holds a Light chip.");
  }

  @Test
  void avoidingALossIsTheReasonWhereNothingIsThreatened() {
    Hint hint =
        suggest(
            Setups.of(
                "outwit",
                "light a1:d b1:d h2:l a2:d b2:d c2:d i2:d a3:d b3:D h3:d g8:l h8:L g9:l h9:l i9:l g10:l h10:l i10:l"));

    assertThat(hint.reasons().get(0).kind()).isEqualTo(Statement.Kind.STOPS_WIN);
    assertThat(words(hint, true).get(0)).contains("After h2-h1, Dark could force a win.");
  }

  @Test
  void aGainThatNeedsNoHelpFromTheMoveIsNoReasonForIt() {
    Hint idle =
        explain(
            Setups.of("outwit", "dark e4:l f4:l d6:l b7:l c7:l a10:d i2:d i6:d e9:d f9:d"),
            "i6-i7",
            "e4-e1",
            "a10-a1");

    assertThat(idle.reasons().get(0).kind()).isEqualTo(Statement.Kind.NONE);
    assertThat(words(idle, false)).noneMatch(sentence -> sentence.contains("a10-a1"));
  }

  @Test
  void aPlanNamesOnlyMovesOfItsLine() {
    State state = TestGames.referee("outwit").start();
    int plans = 0;
    while (state.outcome() == null && state.ply() < 40) {
      ChosenMove choice = new Player(Level.MEDIUM).choose(state, Alliances.NONE, 3, Job.PLAIN);
      Hint hint = Hint.explain(choice, Alliances.NONE, Job.PLAIN);
      for (Statement reason : hint.reasons()) {
        List<String> named =
            SLIDE
                .matcher(reason.text().in(Locale.ENGLISH))
                .results()
                .map(MatchResult::group)
                .toList();
        if (reason.kind() == Statement.Kind.PROGRESS && !named.isEmpty()) {
          assertThat(hint.line().moves()).map(Move::toString).containsAll(named);
          plans++;
        }
      }
      state = state.play(choice.move());
    }
    assertThat(plans).isPositive();
  }

  @Test
  void theFirstHintForFourSeatsGivesNothingAwayAndSaysWhatItAssumes() {
    Hint hint = suggest(TestGames.referee("game44").start());

    assertThat(hint.reasons()).noneMatch(reason -> reason.kind() == Statement.Kind.COST);
    assertThat(words(hint, false))
        .contains(
            "The line assumes that Red, Yellow and White play together against Black.",
            "The game then seems about level for Black.");
  }

  @Test
  void withFourSeatsAHintDoesNotHandPiecesToASeatFurtherOn() {
    Hint hint = suggest(Setups.play(TestGames.referee("game44").start(), "g3-f4"));

    assertThat(hint.move().toString()).isNotEqualTo("c3-d4");
    assertThat(hint.reasons()).noneMatch(reason -> reason.kind() == Statement.Kind.COST);
  }

  @Test
  void aPieceThatIsGivenAwayIsMentioned() {
    Hint hint = explain(TestGames.referee("game44").start(), "e1-d2", "c3xe1");

    assertThat(words(hint, false))
        .anyMatch(sentence -> sentence.contains("Red captures the Black pawn on d2 with c3xe1"));
    assertThat(words(explain(TestGames.referee("game44").start(), "e3-f4", "c3-d2"), false))
        .anyMatch(sentence -> sentence.startsWith("White might capture the Black pawn on f4"));
  }

  @Test
  void saysThatAKingIsForcedOntoAZone() {
    Hint hint = explain(Setups.of("game44", "black d2:b h2:b b2:R"), "d2-c3", "b2xd4");
    assertThat(words(hint, true))
        .anyMatch(sentence -> sentence.startsWith("It forces a Red king onto d4."));
  }

  @Test
  void provesAWinAndGivesItsLine() {
    Hint hint =
        Hint.suggest(Setups.of("outwit", "light a4:l e9:d f9:d"), Alliances.NONE, () -> false);
    assertThat(words(hint, true))
        .anyMatch(sentence -> sentence.startsWith("It wins: Light needs only one more move"));
    assertThat(words(hint, false)).isEmpty();
    assertThat(hint.line().end().outcome()).isNotNull();
  }

  @Test
  void aWinThatNeedsHelpIsNotCalledProved() {
    State state = Setups.of("outwit", "light a4:l e9:d f5:d");
    Hint hint = explain(state, "a4-a10", "f5-f1", "a10-i10");
    assertThat(words(hint, true)).noneMatch(sentence -> sentence.contains("wins"));
    assertThat(words(hint, false)).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          morris  | black a1:w d1:w d6:b reserve:w7,b8      | g1    | It stops White from taking a piece with g1, by the rule
          morris  | white a1:w d6:b reserve:w8,b8           | d1 g1 | It threatens to take a piece with g1, by the rule
          morris  | white a1:w d1:w b2:b d6:b reserve:w7,b7 | g1xb2 | a1, d1 and g1
          reversi | black b4:w c4:w d4:b h8:w g8:b          | a4    | It turns over the 2 pieces on b4 and c4.
          reversi | black a1:b b1:w a2:w                    | c1    | passes
          """)
  void givesTheReasonsOfGamesThatPlaceTurnAndChoose(
      String game, String position, String move, String reason) {
    assertThat(words(explain(Setups.of(game, position), move.split(" ")), true))
        .anyMatch(sentence -> sentence.contains(reason))
        .noneMatch(sentence -> sentence.contains("promote"));
  }

  @Test
  void aCornerIsOnlyEstimatedToBeGood() {
    Hint hint = explain(Setups.of("reversi", "black b2:w c3:b d3:w d4:w e4:b"), "a1");
    assertThat(words(hint, false)).anyMatch(words -> words.contains("the corner a1"));
  }

  @Test
  void aThreatIsNamedOnlyIfTheReplyStopsItAndTheMoveLimitAllowsIt() {
    String position = "black a1:b e3:r h8:y h6:w c1:B";
    Predicate<String> threat = sentence -> sentence.contains("threatens");
    State state = Setups.of("game44", position);
    State limited = Setups.of("game44", "move-limit=4", position);

    assertThat(words(explain(state, "c1-d2", "e3-f4"), true)).anyMatch(threat);
    assertThat(words(explain(limited, "c1-d2", "e3-f4"), true)).noneMatch(threat);
  }

  @Test
  void aRandomMoveClaimsNoPlan() {
    ChosenMove choice =
        new Player(Level.RANDOM)
            .choose(TestGames.referee("outwit").start(), Alliances.NONE, 1, Job.PLAIN);
    assertThat(words(Hint.explain(choice, Alliances.NONE, () -> false), false))
        .containsExactly("This move was picked by chance, with no plan.");
  }

  @ParameterizedTest
  @MethodSource("org.whyboard.host.testing.TestGames#ids")
  void everyMoveOfAGameGetsWholeSentencesInEveryLanguage(String game) {
    State state = TestGames.referee(game).start();
    while (state.outcome() == null && state.ply() < 40) {
      ChosenMove choice =
          new Player(state.ply() % 3 == 0 ? Level.MEDIUM : Level.EASY)
              .choose(state, Alliances.NONE, 5, Job.PLAIN);
      Hint hint = Hint.explain(choice, Alliances.NONE, () -> false);
      assertThat(hint.move()).isEqualTo(choice.move());
      assertThat(hint.reasons())
          .isNotEmpty()
          .isSortedAccordingTo(Comparator.comparing(Statement::kind))
          .allSatisfy(reason -> Wording.assertWholeInEveryLanguage(reason.text(), "."));
      assertThat(hint.reasons().get(0).kind()).isLessThanOrEqualTo(Statement.Kind.NONE);
      state = state.play(choice.move());
    }
  }

  @Test
  void aDrawIsAnAimOnlyFromBehind() {
    State behind = Setups.of("english", "draw-after=2", "black 1:B 31:W 32:W");
    State ahead = Setups.of("english", "draw-after=2", "black 1:B 2:B 32:W");

    assertThat(suggest(behind).reasons().get(0).kind()).isEqualTo(Statement.Kind.DRAWS);
    assertThat(words(suggest(ahead), false))
        .anyMatch(sentence -> sentence.startsWith("The line shown ends in a draw."))
        .noneMatch(sentence -> sentence.contains("aims"));
  }
}
