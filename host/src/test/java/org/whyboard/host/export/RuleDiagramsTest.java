package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whyboard.host.lesson.Practice;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

class RuleDiagramsTest {
  private static Map<String, Scene> diagrams(Referee referee) {
    Map<String, Scene> diagrams = new HashMap<>();
    RuleSummary.of(referee).sections().stream()
        .flatMap(section -> section.rules().stream())
        .filter(rule -> rule.diagram() != null)
        .forEach(rule -> diagrams.put(rule.reason().id(), rule.diagram()));
    return diagrams;
  }

  private static String zones(Board board) {
    return board.region("zones").cells().toString();
  }

  @ParameterizedTest
  @CsvSource({"game44, layout=sides", "game44-teams, layout=sides", "game44, 'zones=b4,e3,g5'"})
  void everyRuleKeepsItsDiagramWithTheChosenZones(String game, String options) {
    Referee referee = TestGames.referee(game, options);
    Map<String, Scene> diagrams = diagrams(referee);

    assertThat(diagrams).containsOnlyKeys(diagrams(TestGames.referee(game)).keySet());
    assertThat(diagrams.values())
        .map(scene -> zones(scene.board()))
        .containsOnly(zones(referee.board()));
  }

  @Test
  void aRuleThatTheOptionsSwitchOffHasNoDiagram() {
    assertThat(diagrams(TestGames.referee("game44", "zones=none hemmed=pass")))
        .containsKey("skip")
        .doesNotContainKeys("death-landing", "hemmed-in");
  }

  @Test
  void practiceKeepsToTheChosenOptions() {
    Referee referee = TestGames.referee("game44", "layout=sides");

    assertThat(
            new Practice(referee, Reason.of("empty-board"), 1)
                .question(0)
                .state()
                .referee()
                .settings())
        .hasToString("layout=sides");
  }
}
