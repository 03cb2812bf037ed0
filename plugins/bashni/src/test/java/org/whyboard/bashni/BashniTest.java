package org.whyboard.bashni;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.whyboard.rules.Game;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.testing.GameContract;
import org.whyboard.rules.testing.Play;

class BashniTest extends GameContract {
  @Override
  protected Game game() {
    return new Bashni();
  }

  @Override
  protected Map<String, long[]> perft() {
    return Map.of("", new long[] {7, 49, 302, 1469, 7482, 37908, 189912, 925868, 4533214});
  }

  @Test
  void aManCrownedInMidCaptureFliesOn() {
    assertThat(Play.rules(Play.moves(from("white b6:w c7:b f6:b a5:b"), "b6xd8xh4")))
        .containsExactly("jump", "take-prisoner", "crown", "jump", "take-prisoner");
  }

  @Test
  void aKingMustLandWhereTheCaptureGoesOn() {
    Refusal refusal = Play.refusal(from("white a1:W c3:b f4:b"), "a1xd4");
    assertThat(refusal.reason().id()).isEqualTo("keep-jumping");
    assertThat(refusal.culprits()).hasToString("[f4]");
  }

  @Test
  void aQuietMoveToACellThatACapturePassesIsRefusedForNotJumping() {
    State state = from("white e1:W c3:b b6:b e7:b g3:b d4:b");
    assertThat(Play.refusal(state, "e1-f2").reason().id()).isEqualTo("must-jump");
  }
}
