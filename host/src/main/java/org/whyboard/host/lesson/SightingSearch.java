package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/**
 * Finds one position after another that shows a rule: in random games or, where those seldom reach
 * the rule, by rearranging a position that is known to show it.
 */
final class SightingSearch {
  // Budgets are counts, never times, so that a seed gives the same questions on any machine.
  private static final int MOVES_FOR_A_STEP = 12_000;
  private static final int MOVES_FOR_A_REFUSAL = 1500;
  private static final int SHORTEST_OPENING = 3;
  private static final int LONGEST_OPENING = 30;
  private static final int LONGEST_GAME = 200;
  private static final int REARRANGEMENTS = 6;

  private final Referee referee;
  private final Sighting example;
  private final SplittableRandom random;
  private final List<Sighting> natural = new ArrayList<>();
  private int misses;

  SightingSearch(Sighting example, SplittableRandom random) {
    this.referee = example.state().referee();
    this.example = example;
    this.random = random;
    natural.add(example);
  }

  boolean forbids() {
    return example.isRefusal();
  }

  /** Returns a position that is not among some, or null if none can be found. */
  @Nullable Sighting next(Set<Position> used) {
    // Games are given up once they have failed more often than not.
    Sighting played = misses <= natural.size() ? inGames(used) : null;
    if (played != null) {
      natural.add(played);
      return played;
    }
    misses++;
    for (int i = 0; i < REARRANGEMENTS; i++) {
      Position donor = opening(referee, random).position();
      Sighting made = new Rearrangement(donor, random).of(Questions.pick(natural, random));
      if (!used.contains(made.state().position())) {
        return made;
      }
    }
    return null;
  }

  private @Nullable Sighting inGames(Set<Position> used) {
    State state = opening(referee, random);
    for (int budget = forbids() ? MOVES_FOR_A_REFUSAL : MOVES_FOR_A_STEP; budget > 0; ) {
      budget -= Math.max(1, state.moveCount());
      State bare =
          used.contains(state.position()) ? null : Sighting.start(referee, state.position());
      Sighting found = bare == null ? null : example.again(bare, random);
      if (found != null) {
        return found;
      }
      boolean over = state.outcome() != null || state.ply() > LONGEST_GAME;
      state = over ? referee.start() : state.play(random.nextInt(state.moveCount()));
    }
    return null;
  }

  private static State opening(Referee referee, SplittableRandom random) {
    State state = referee.start();
    int plies = SHORTEST_OPENING + random.nextInt(LONGEST_OPENING);
    while (state.ply() < plies && state.outcome() == null) {
      state = state.play(random.nextInt(state.moveCount()));
    }
    return state;
  }
}
