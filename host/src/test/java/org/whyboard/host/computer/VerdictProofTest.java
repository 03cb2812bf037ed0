package org.whyboard.host.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.Wording;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** Holds verdicts and hints against exhaustive search, a few moves before random games end. */
class VerdictProofTest {
  private static final int POSITIONS = 16;

  /** Proofs get all that they get in use. Estimates are not on trial here, so they get little. */
  private static final Effort EFFORT = new Effort(2_000, Effort.FULL.proof());

  static Stream<Arguments> smallGames() {
    return Stream.of(
        Arguments.of("outwit", "", "light a9:l f4:l c8:d h3:d"),
        Arguments.of("outwit", "draw-after=8", "light d6:l f4:l i9:l d7:d g4:d a2:d"),
        Arguments.of("english", "", null),
        Arguments.of("lasca", "", null),
        Arguments.of("reversi", "", null),
        Arguments.of("game44", "hemmed=pass", "black c1:b e1:b a3:r d8:y h6:w"),
        Arguments.of("game44-teams", "hemmed=pass", "black c1:b a3:r d8:y h6:w"));
  }

  private static List<State> positions(String game, String options, String position) {
    State start = Setups.start(game, options, position);
    return IntStream.range(0, POSITIONS)
        .mapToObj(seed -> Setups.nearTheEnd(start, seed, 1 + seed % 8))
        .toList();
  }

  private static Analysis analysis(State state) {
    return new Analysis(state, Alliances.NONE, EFFORT, Job.PLAIN);
  }

  @ParameterizedTest
  @MethodSource("smallGames")
  void everyWinThatIsThrownAwayOrAllowedIsFoundAndEveryProofHolds(
      String game, String options, String position) {
    int thrownAway = 0;
    int allowed = 0;
    for (State state : positions(game, options, position)) {
      Seat seat = state.position().toMove();
      int depth = Solver.usualDepth(state.referee());
      boolean winning = Exhaustive.wins(state, seat, depth);
      List<Move> losing =
          state.moves().stream()
              .filter(move -> Exhaustive.loses(state.play(move), seat, depth))
              .toList();
      Analysis before = analysis(state);
      for (Move move : state.moves()) {
        State after = state.play(move);
        Optional<Verdict> verdict = Judge.verdict(before, analysis(after));
        Optional<Verdict> blame = verdict.filter(Verdict::isMistake);
        String where = move + " in " + state;
        if (state.moveCount() == 1 || losing.size() == state.moveCount()) {
          assertThat(verdict).as(where).isEmpty();
        } else if (winning && Exhaustive.wins(after, seat, depth - 1)) {
          assertThat(blame).as(where).isEmpty();
        } else if (winning) {
          assertThat(blame.map(Verdict::kind)).as(where).contains(Verdict.Kind.MISSES_WIN);
        } else if (losing.contains(move)) {
          assertThat(blame.filter(Verdict::proved)).as(where).isPresent();
          assertThat(losing).as(where).doesNotContainAnyElementsOf(blame.get().goodMoves());
        }
        verdict.ifPresent(found -> assertHolds(found, where));
        thrownAway += winning && blame.isPresent() ? 1 : 0;
        allowed += losing.contains(move) && blame.isPresent() ? 1 : 0;
      }
    }
    assertThat(thrownAway).isPositive();
    assertThat(allowed).isPositive();
  }

  private static void assertHolds(Verdict verdict, String where) {
    State state = verdict.before();
    Seat seat = verdict.seat();
    int rest = verdict.plies() - 1;
    Predicate<Move> good =
        switch (verdict.kind()) {
          case MISSES_WIN, ONLY_WIN -> move -> Exhaustive.wins(state.play(move), seat, rest);
          case ALLOWS_WIN, ONLY_DEFENCE -> move -> !Exhaustive.loses(state.play(move), seat, rest);
          case SEEMS_WORSE -> verdict.goodMoves()::contains;
        };
    assertThat(state.moves().stream().filter(good))
        .as(where)
        .containsExactlyInAnyOrderElementsOf(verdict.goodMoves());
    assertThat(good.test(verdict.move())).as(where).isNotEqualTo(verdict.isMistake());
    if (verdict.isMistake()) {
      assertThat(verdict.better().moves().get(0)).as(where).isEqualTo(verdict.goodMoves().get(0));
    }
    if (verdict.kind() == Verdict.Kind.ALLOWS_WIN) {
      assertThat(verdict.line().end().outcome().winners())
          .as(where)
          .isNotEmpty()
          .doesNotContain(seat);
    }
    assertThat(verdict.statements())
        .isNotEmpty()
        .allSatisfy(one -> Wording.assertWholeInEveryLanguage(one.text(), "."));
  }

  @ParameterizedTest
  @MethodSource("smallGames")
  void aHintWinsIfItCanAndElseStopsAWinAndSaysSoFirst(
      String game, String options, String position) {
    Set<Statement.Kind> seen = EnumSet.noneOf(Statement.Kind.class);
    for (State state : positions(game, options, position)) {
      Seat seat = state.position().toMove();
      int depth = Solver.usualDepth(state.referee());
      Analysis analysis = analysis(state);
      Hint hint = new Reasoning(analysis, analysis.best()).hint();
      Statement first = hint.reasons().get(0);
      List<Move> losing =
          state.moves().stream()
              .filter(move -> Exhaustive.loses(state.play(move), seat, depth))
              .toList();
      if (Exhaustive.wins(state, seat, depth) || first.kind() == Statement.Kind.WINS) {
        assertThat(first.kind()).as("%s", state).isEqualTo(Statement.Kind.WINS);
        assertThat(Exhaustive.wins(hint.line().first(), seat, hint.line().plies() - 1)).isTrue();
      } else if (losing.size() < state.moveCount()) {
        assertThat(losing).as("%s", state).doesNotContain(hint.move());
        if (losing.size() == state.moveCount() - 1 && !losing.isEmpty()) {
          assertThat(first.kind())
              .as("%s", state)
              .isIn(Statement.Kind.STOPS_WIN, Statement.Kind.LOSES);
        }
      }
      seen.add(first.kind());
    }
    assertThat(seen).contains(Statement.Kind.WINS).hasSizeGreaterThan(1);
  }
}
