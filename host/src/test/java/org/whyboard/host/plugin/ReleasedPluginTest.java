package org.whyboard.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.kit.Conformance;

/** A plugin compiled against the API as released must go on working. Mend the API, not the JAR. */
class ReleasedPluginTest {
  private static Games games;

  @BeforeAll
  static void load() throws URISyntaxException {
    Path jar =
        Path.of(ReleasedPluginTest.class.getResource("/released/1.0.0/released.jar").toURI());
    games = new Games(null, jar.getParent(), Duration.ofMinutes(1));
  }

  private static Referee referee(String id) {
    return Referee.of(games.require(id).game());
  }

  @Test
  void aWholeGamePlaysExplainsAndConforms() {
    Referee dash = referee("released-dash");
    State end = dash.start().play(0).play(0).play(0);

    assertThat(end.steps())
        .map(step -> step.text().toString())
        .containsExactly("White steps from a2 to a3.", "White is across.");
    Conformance.verify(dash.game());
  }

  @Test
  void outwitsHooksAreStillCalled() {
    assertThat(referee("released-diagonal").start().moves())
        .map(Object::toString)
        .contains("f4-e3", "f4-f3")
        .doesNotContain("i1-h1");
  }

  @Test
  void theJumpingHooksAreStillCalled() {
    String position = "black e5:b d4:r";
    Referee variant = referee("released-backward");
    Referee base = referee("game44");

    assertThat(variant.start(variant.board().position(position)).moves())
        .map(Object::toString)
        .containsExactly("e5xc3");
    assertThat(base.start(base.board().position(position)).moves())
        .map(Object::toString)
        .doesNotContain("e5xc3");
  }
}
