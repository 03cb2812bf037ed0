package org.whyboard.host.ui.card;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.export.RuleSummary;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;

class RuleCardViewTest {
  @Test
  void opensAtARuleWithItsReadingAndItsDiagram(@TempDir Path folder) {
    try (AppFixture app = AppFixture.start(folder, "game44")) {
      Referee referee = app.snapshot().referee();
      app.showRules(referee, Reason.of("death-landing"));
      app.await("the card", () -> app.isShowing("A king that lands on a zone of death"));
      JPanel row = app.dialog("rules").panel("rule.death-landing").target();
      app.await(
          "the rule", () -> row.getHeight() > 0 && row.getVisibleRect().height == row.getHeight());
      app.screenshot("rule-card");
      assertThat(AppFixture.ask(row::getComponents)).hasAtLeastOneElementOfType(Illustration.class);
      for (String words :
          List.of("Brian White", "Landing there ends", "could not find", "House rules")) {
        assertThat(AppFixture.ask(() -> app.isShowing(words))).as(words).isTrue();
      }
    }
  }

  @Test
  void keepsEachSourceOfRulesApartAndLosesNoRule() {
    Referee referee = TestGames.referee("game44-teams");
    List<RuleSummary.Section> sections = RuleSummary.of(referee).sections();
    assertThat(sections)
        .extracting(RuleSummary.Section::source)
        .containsOnlyOnce(RuleCard.Source.values());
    for (RuleCard.Entry entry : referee.card().entries()) {
      assertThat(sections)
          .filteredOn(
              each -> each.rules().stream().anyMatch(rule -> rule.reason().equals(entry.reason())))
          .extracting(RuleSummary.Section::source)
          .containsExactly(entry.source());
    }
  }
}
