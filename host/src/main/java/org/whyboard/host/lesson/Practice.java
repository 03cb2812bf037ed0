package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Effect;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * Endless questions on one rule. Positions come from seeded random games, and from the rule card's
 * example where such games seldom reach the rule.
 */
public final class Practice {
  // Budgets are counts, never times, so that a seed gives the same questions on any machine.
  private static final int MOVES_FOR_A_STEP = 20_000;
  private static final int MOVES_FOR_A_REFUSAL = 2000;
  private static final int LONGEST_OPENING = 30;
  private static final int LONGEST_GAME = 200;

  private final Referee referee;
  private final Reason rule;
  private final Demonstration example;
  private final long seed;

  /**
   * Prepares practice on one of {@link #rules}.
   *
   * @throws InputException if the rule has no example on the card
   */
  public Practice(Referee referee, Reason rule, long seed) {
    RuleCard.Entry entry = referee.card().entry(rule);
    Demonstration shown = entry == null ? null : entry.demonstrate(referee);
    if (shown == null) {
      throw LESSON.error("practice.none", referee.name(rule));
    }
    this.referee = referee;
    this.rule = rule;
    this.example = shown;
    this.seed = seed;
  }

  /** Returns the rules that can be practised: those that one position and one move can show. */
  public static List<Reason> rules(Referee referee) {
    List<Reason> rules = new ArrayList<>();
    for (RuleCard.Entry entry : referee.card().entries()) {
      Demonstration shown = entry.demonstrate(referee);
      Outcome outcome = shown == null ? null : shown.state().outcome();
      if (shown != null && (outcome == null || !outcome.isHouseDraw())) {
        rules.add(entry.reason());
      }
    }
    return List.copyOf(rules);
  }

  /** Returns the question with a number; there is one for every number. */
  public Question question(int number) {
    SplittableRandom random = new SplittableRandom(seed * 1_000_003 + number);
    boolean forbids = example.refusal() != null;
    State state = referee.start();
    int opening = random.nextInt(LONGEST_OPENING);
    int budget = forbids ? MOVES_FOR_A_REFUSAL : MOVES_FOR_A_STEP;
    for (int seen = 0; budget > 0; seen++) {
      if (state.outcome() != null || state.ply() > LONGEST_GAME) {
        state = referee.start();
      }
      if (seen >= opening) {
        budget -= Math.max(1, state.moveCount());
        Question found = forbids ? onRefusal(state, List.of(), random) : onStep(state, random);
        if (found != null) {
          return found;
        }
      }
      state = state.moveCount() == 0 ? state : state.play(random.nextInt(state.moveCount()));
    }
    return requireNonNull(
        forbids
            ? onRefusal(example.state(), List.of(example.path()), random)
            : onStep(requireNonNull(example.state().previous()), random));
  }

  /** Asks about an attempt that breaks the rule, or about a legal move that resembles one. */
  private @Nullable Question onRefusal(
      State state, List<List<Cell>> otherwise, SplittableRandom random) {
    List<List<Cell>> refused = Attempts.refused(state).getOrDefault(rule, otherwise);
    if (refused.isEmpty()) {
      return null;
    }
    return new LegalQuestion(
        Attempts.orLookAlike(state, Questions.pick(refused, random), random), "");
  }

  private @Nullable Question onStep(State state, SplittableRandom random) {
    List<Move> showing = RuleQuestion.showing(state, rule);
    if (showing.isEmpty()) {
      return null;
    }
    Trial trial = Trial.of(state, Questions.pick(showing, random).cells());
    Step step = requireNonNull(trial.first(one -> one.reason().equals(rule)));
    Effect effect = Effect.of(step);
    boolean travels = effect == Effect.NONE && !step.movements().isEmpty();
    if ((travels || step.direction() != null) && StopQuestion.isTelling(trial)) {
      // The heading names the rule, which would answer "why?".
      return new StopQuestion(trial, "", false);
    } else if (step.kind() == Step.Kind.PASS || Questions.bringsBack(state, step)) {
      return Questions.aboutTurn(trial, random);
    } else if (effect == Effect.TURNS) {
      return Questions.aboutTurning(trial, random);
    } else if (step.cells().isEmpty()) {
      return new RuleQuestion(trial, rule, "");
    }
    Cell cell = step.cells().get(0);
    if (referee.board().isStacking() && OwnerQuestion.robbed(trial).contains(cell)) {
      return new OwnerQuestion(trial, cell, "");
    }
    if (trial.chosen().contains(cell)) {
      return new ChooseQuestion(trial, "");
    }
    // Where any move will do, what the rule forbids is as well worth asking.
    boolean trivial = showing.size() == state.moveCount() && random.nextBoolean();
    Question forbidden = trivial ? onRefusal(state, List.of(), random) : null;
    return forbidden != null ? forbidden : new RuleQuestion(trial, rule, "");
  }
}
