package org.whyboard.rules.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.Moves;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Rules;
import org.whyboard.rules.Settings;
import org.whyboard.rules.Turn;
import org.whyboard.rules.testing.Race;

/** Where the kit looks for a lie, and how short a game it shows it with. */
class SearchTest {
  /** A race in which a piece that lies goes there and back. */
  private static class Liar extends Race {
    private final BiPredicate<Position, Move> lies;

    Liar(BiPredicate<Position, Move> lies) {
      this.lies = lies;
    }

    @Override
    protected void play(Move move, Turn turn) {
      super.play(move, turn);
      if (lies.test(turn.before(), move)) {
        turn.move(move.to(), move.from(), WALK);
      }
    }
  }

  /** Returns each position and move that the kit plays in an honest race. */
  private static Set<String> played(boolean hasTime) {
    Set<String> played = new HashSet<>();
    Conformance.check(
        new Liar(
            (position, move) -> {
              played.add(position.board().files() + " " + position + " " + move);
              return false;
            }),
        () -> hasTime);
    return played;
  }

  @Test
  void aLieInOneMoveThatNoGameChoosesIsFoundWhileThereIsTime() {
    Set<String> unchosen = played(true);
    unchosen.removeAll(played(false));
    String lie = unchosen.stream().sorted().findFirst().orElseThrow();
    Game game =
        new Liar(
            (position, move) -> lie.equals(position.board().files() + " " + position + " " + move));

    assertThat(Conformance.check(game, () -> true).failures())
        .singleElement()
        .asString()
        .endsWith(lie.substring(lie.lastIndexOf(' ')));
    assertThat(Conformance.check(game, () -> false).failures()).isEmpty();
  }

  @Test
  void theGameShownIsTheShortestThereIs() {
    Game game = new Liar((position, move) -> position.toString().matches("up c2:u c5:d"));

    // Each side needs three moves to get there, and one more move shows the lie.
    String failure = Conformance.check(game, () -> true).failures().get(0).toString();
    assertThat(failure.substring(failure.lastIndexOf(": ") + 2).split(" ")).hasSize(7);
  }

  @Test
  void aGameWithVeryManyMovesHasThemAllTriedInOnlySomePositions() {
    Map<Position, Set<Move>> played = new HashMap<>();
    Game game =
        new Race() {
          @Override
          public Rules rules(Settings settings) {
            return super.rules(Referee.of(new Race(), "files=20").settings());
          }

          @Override
          protected void moves(Position position, Cell from, Moves moves) {
            position.board().cells().stream()
                .filter(position::isEmpty)
                .forEach(to -> moves.allow(from, to));
          }

          @Override
          protected void play(Move move, Turn turn) {
            played.computeIfAbsent(turn.before(), position -> new HashSet<>()).add(move);
            turn.move(move.from(), move.to(), WALK);
          }
        };
    Conformance.check(game, () -> true);

    assertThat(played.values().stream().filter(moves -> moves.size() == 118).count())
        .isBetween(100L, played.size() / 4L);
  }

  @Test
  void aLieThatOnlyAnExampleReachesIsShownWithItsPosition() {
    Game game =
        new Liar((position, move) -> position.countOf(position.toMove()) == 2) {
          @Override
          public RuleCard card() {
            return super.card().with(RuleCard.Source.PUBLISHED, WALK, "up a1:u c1:u a6:d", "a1-a2");
          }
        };
    assertThat(Conformance.check(game).failures())
        .singleElement()
        .asString()
        .contains("move a1-a2")
        .endsWith("in the position \"up a1:u c1:u a6:d\".");
  }

  @Test
  void aLieThatOnlyTheLibraryReachesIsShownWithItsPositionAndOptions() {
    Game game =
        new Liar((position, move) -> position.board().files() == 2 && move.to().rank() == 1) {
          @Override
          public String id() {
            return "race-with-library";
          }
        };
    assertThat(Conformance.check(game).failures())
        .map(Object::toString)
        .anyMatch(text -> text.matches(".*move a1-a2.* \"up a1:u a6:d\" with files=2\\."));
  }
}
