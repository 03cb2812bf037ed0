package org.whyboard.rules.kit;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.whyboard.rules.Game;
import org.whyboard.rules.Proofreader;
import org.whyboard.rules.Reason;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/**
 * Checks a game's texts. A gap in a translation is only a warning, and needs no game to show it.
 */
final class WordCheck {
  private final Texts texts;
  private final Proofreader proofreader;
  private final Findings findings;
  private final Set<String> required = new HashSet<>();

  WordCheck(Game game, Findings findings) {
    this.texts = Texts.of(game.getClass());
    this.proofreader = new Proofreader(texts);
    this.findings = findings;
  }

  void require(String key, boolean vital) {
    require(texts.text(key), vital);
  }

  /** Checks a name or a paragraph. The game fails only if a vital one is missing altogether. */
  void require(Text text, boolean vital) {
    if (required.add(text.key())) {
      for (Proofreader.Flaw flaw : proofreader.check(text)) {
        findings.add(fault(flaw).failing(vital && !texts.has(text.key())));
      }
    }
  }

  /** Checks a sentence from play, and that its rule is on the card. */
  void check(RuleCard card, Reason reason, Text text, Consumer<Fault> faults) {
    for (Proofreader.Flaw flaw : proofreader.check(text)) {
      Consumer<Fault> reader = flaw.serious() ? faults : findings::add;
      reader.accept(fault(flaw));
    }
    if (card.entry(reason) == null) {
      faults.accept(Fault.of("not-on-card", reason, ""));
    }
  }

  void checkFiles() {
    proofreader.checkFiles().forEach(flaw -> findings.add(fault(flaw)));
  }

  private static Fault fault(Proofreader.Flaw flaw) {
    return new Fault("words " + flaw.place(), flaw.text(), flaw.serious());
  }
}
