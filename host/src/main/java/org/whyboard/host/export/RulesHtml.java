package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** The rule cards of a web page, in words. */
final class RulesHtml {
  private final StringBuilder html = new StringBuilder();

  private RulesHtml() {}

  /** Returns a card for each game, under the options that it is first played with. */
  static String of(List<GameRecord> records) {
    RulesHtml cards = new RulesHtml();
    Set<String> games = new HashSet<>();
    for (GameRecord record : records) {
      if (games.add(record.referee().gameId())) {
        cards.add(RuleSummary.of(record.referee()));
      }
    }
    return cards.html.toString();
  }

  private void add(RuleSummary card) {
    add("h3", card.name());
    add("p", card.summary());
    add("p", card.credit());
    for (RuleSummary.Section section : card.sections()) {
      add("h4", section.heading());
      add("p", section.introduction());
      if (!section.rules().isEmpty()) {
        html.append("<dl>\n");
        section.rules().forEach(this::add);
        html.append("</dl>\n");
      }
    }
  }

  private void add(RuleSummary.Rule rule) {
    Text reading = rule.reading();
    add("dt", rule.title());
    add("dd", rule.text());
    add("dd", reading == null ? null : EXPORT.text("card.read-as", reading));
  }

  private void add(String element, @Nullable Text words) {
    if (words != null) {
      html.append("<%1$s>%2$s</%1$s>".formatted(element, Markup.escape(Language.say(words))));
      html.append('\n');
    }
  }
}
