package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.whyboard.host.computer.Effect;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Reason;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** The questions whose answers turn on the rule that a position shows. */
final class PracticeQuestions {
  private PracticeQuestions() {}

  /**
   * Returns at least one, the most fitting first.
   *
   * @param asksWhy false under a heading that names the rule, which would answer "why?"
   */
  static List<Question> about(Sighting sighting, boolean asksWhy, SplittableRandom random) {
    Trial trial = sighting.trial();
    State state = trial.state();
    if (sighting.isRefusal()) {
      return yesAndNo(trial, Attempts.lookAlike(trial, random), random);
    }
    Reason rule = sighting.rule();
    Step step = requireNonNull(trial.first(one -> one.reason().equals(rule)));
    List<Question> questions = predicting(trial, step, asksWhy, random);
    boolean upsetsTurns = step.kind() == Step.Kind.PASS || Questions.bringsBack(state, step);
    // Where any move will do, there is nothing to find.
    if (questions.isEmpty() && RuleQuestion.showing(state, rule).size() < state.moveCount()) {
      questions.add(new RuleQuestion(trial, rule, ""));
    }
    if (upsetsTurns || step.kind() == Step.Kind.END) {
      Trial quiet = sighting.withoutTheRule(random);
      Question acting = new TurnQuestion(trial, "");
      questions.addAll(
          quiet == null ? List.of(acting) : either(acting, new TurnQuestion(quiet, ""), random));
    }
    return questions.isEmpty() ? allowed(trial, rule, random) : questions;
  }

  private static List<Question> predicting(
      Trial trial, Step step, boolean asksWhy, SplittableRandom random) {
    List<Question> questions = new ArrayList<>();
    Effect effect = Effect.of(step);
    boolean travels = effect == Effect.NONE && !step.movements().isEmpty();
    if ((travels || step.direction() != null || effect == Effect.TAKES)
        && StopQuestion.isTelling(trial)) {
      questions.add(new StopQuestion(trial, "", asksWhy));
    }
    if (effect == Effect.TURNS) {
      questions.add(Questions.aboutTurning(trial, random));
      questions.add(OwnerQuestion.aboutTurning(trial, random));
    } else if (!step.cells().isEmpty()) {
      Cell cell = step.cells().get(0);
      if (trial.state().referee().board().isStacking()
          && OwnerQuestion.robbed(trial).contains(cell)) {
        questions.add(new OwnerQuestion(trial, cell, ""));
      } else if (trial.chosen().contains(cell)) {
        questions.add(new ChooseQuestion(trial, ""));
      } else if (effect == Effect.TAKES && trial.move().isCapture() && CountQuestion.fits(trial)) {
        questions.add(new CountQuestion(trial, ""));
      }
    }
    return questions;
  }

  /** Asks whether a move is allowed, or a near miss: one that the rule refuses if there is any. */
  private static List<Question> allowed(Trial legal, Reason rule, SplittableRandom random) {
    List<Cell> miss = Attempts.nearMiss(legal, rule, random);
    return miss == null
        ? List.of(new LegalQuestion(legal, ""))
        : yesAndNo(Trial.of(legal.state(), miss), legal, random);
  }

  private static List<Question> yesAndNo(Trial refused, Trial legal, SplittableRandom random) {
    return either(new LegalQuestion(refused, ""), new LegalQuestion(legal, ""), random);
  }

  /** Two times in five the look-alike comes first, so that the heading is not the answer. */
  private static List<Question> either(Question real, Question alike, SplittableRandom random) {
    return random.nextInt(5) < 2 ? List.of(alike, real) : List.of(real, alike);
  }
}
