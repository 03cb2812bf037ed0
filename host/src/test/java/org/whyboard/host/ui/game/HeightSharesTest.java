package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeightSharesTest {
  @Test
  void weightsDecideWhileEverythingFits() {
    assertThat(HeightShares.of(400, new int[] {3, 1}, new int[] {10, 10}))
        .containsExactly(300, 100);
  }

  @Test
  void onlyUnusedRoomIsGivenAway() {
    assertThat(HeightShares.of(400, new int[] {3, 1}, new int[] {10, 150}))
        .containsExactly(250, 150);
    assertThat(HeightShares.of(400, new int[] {3, 1}, new int[] {280, 900}))
        .containsExactly(280, 120);
  }
}
