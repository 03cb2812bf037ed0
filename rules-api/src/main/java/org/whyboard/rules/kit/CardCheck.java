package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.List;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Game;
import org.whyboard.rules.Option;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Region;
import org.whyboard.rules.RuleCard;

/** Checks that a game has its names and its rule card, and that the card's examples work. */
final class CardCheck {
  private final Game game;
  private final Findings findings;

  CardCheck(Game game, Findings findings) {
    this.game = game;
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
    for (String key : neededKeys(referee)) {
      if (!referee.texts().has(key)) {
        findings.add(Fault.of("no-text", key, ""));
      }
    }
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
      Inspector inspector = new Inspector(shown.state().referee(), findings::add);
      Refusal refusal = shown.refusal();
      if (refusal != null) {
        inspector.checkWords(refusal.reason(), refusal.text());
      }
      shown.state().steps().forEach(step -> inspector.checkWords(step.reason(), step.text()));
    }
    // One changed rule can spoil many of the base game's examples, and that is one thing to say.
    if (!bare.isEmpty()) {
      findings.add(Fault.warning("no-diagram", bare, bare.size()));
    }
  }

  private static List<String> neededKeys(Referee referee) {
    List<String> keys = new ArrayList<>(List.of("game.name", "game.summary", "game.credit"));
    for (RuleCard.Entry entry : referee.card().entries()) {
      keys.add(entry.reason().id() + ".title");
      keys.add(entry.reason().id() + ".rule");
    }
    for (Region region : referee.board().regions()) {
      keys.add("region." + region.id());
    }
    for (Option option : referee.settings().options()) {
      keys.add("option." + option.id());
      keys.add("option." + option.id() + ".help");
      option.choices().forEach(choice -> keys.add("option." + option.id() + "." + choice));
    }
    return keys;
  }
}
