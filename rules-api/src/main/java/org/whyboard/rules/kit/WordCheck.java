package org.whyboard.rules.kit;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
      boolean fails = vital && !texts.has(text.key());
      faults(text).forEach(fault -> findings.add(fault.failing(fails)));
    }
  }

  /** Checks a sentence from play, and that its rule is on the card. */
  void check(RuleCard card, Reason reason, Text text, Consumer<Fault> faults) {
    for (Fault fault : faults(text)) {
      Consumer<Fault> reader = fault.fails() ? faults : findings::add;
      reader.accept(fault);
    }
    if (card.entry(reason) == null) {
      faults.accept(Fault.of("not-on-card", reason, ""));
    }
  }

  void checkFiles() {
    faults(proofreader.checkFiles(), false).forEach(findings::add);
  }

  private List<Fault> faults(Text text) {
    Map<String, Text> own = proofreader.check(text);
    return own.isEmpty() ? faults(proofreader.checkTranslations(text), false) : faults(own, true);
  }

  private static List<Fault> faults(Map<String, Text> flaws, boolean fail) {
    return flaws.entrySet().stream()
        .map(flaw -> new Fault("words " + flaw.getKey(), flaw.getValue(), fail))
        .toList();
  }
}
