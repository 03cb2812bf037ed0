package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Region;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Step;

/** Checks that a game has its names and its rule card, and that the card's examples work. */
final class CardCheck {
  private final Game game;
  private final WordCheck words;
  private final Findings findings;

  CardCheck(Game game, WordCheck words, Findings findings) {
    this.game = game;
    this.words = words;
    this.findings = findings;
  }

  void run() {
    if (!game.id().matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
      findings.add(Fault.once("id", game.id()));
    }
    Referee referee = Referee.of(game);
    for (RuleCard.Entry entry : referee.card().entries()) {
      // A properties file ends a key at the first of these, so such a rule can have no words.
      if (entry.reason().id().matches(".*[\\s=:].*")) {
        findings.add(Fault.of("rule-id", entry.reason(), ""));
      }
    }
    checkNames(referee);
    checkExamples();
  }

  /** Examples reach rules that random games seldom do. */
  void checkExampleSteps() {
    StepCheck steps = new StepCheck();
    for (RuleCard.Entry entry : game.card().entries()) {
      Demonstration shown = entry.demonstrate(game);
      if (shown != null) {
        steps.checkAlone(shown.state(), findings);
      }
    }
  }

  private void checkExamples() {
    List<String> bare = new ArrayList<>();
    for (RuleCard.Entry entry : game.card().entries()) {
      Demonstration shown = entry.demonstrate(game);
      if (shown == null) {
        bare.add(entry.reason().id());
        continue;
      }
      RuleCard card = shown.state().referee().card();
      Refusal refusal = shown.refusal();
      if (refusal != null) {
        words.check(card, refusal.reason(), refusal.text(), findings::add);
      }
      for (Step step : shown.state().steps()) {
        words.check(card, step.reason(), step.text(), findings::add);
      }
    }
    // One changed rule can spoil many of the base game's examples, and that is one thing to say.
    if (!bare.isEmpty()) {
      findings.add(Fault.warning("no-diagram", bare, bare.size()));
    }
  }

  private void checkNames(Referee referee) {
    List.of("game.name", "game.summary", "game.credit").forEach(key -> words.require(key, true));
    for (RuleCard.Entry entry : referee.card().entries()) {
      words.require(referee.name(entry.reason()), true);
      words.require(referee.describe(entry.reason()), true);
    }
    for (Region region : referee.board().regions()) {
      words.require("region." + region.id(), true);
    }
  }
}
