package org.whyboard.host.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SharesTest {
  @Test
  void nobodyGetsMoreThanTheyNeed() {
    assertThat(Shares.of(400, new int[] {3, 1}, new int[] {10, 300})).containsExactly(10, 300);
  }

  @Test
  void aShortageFallsOnThoseWhoAskForMoreThanTheirShare() {
    assertThat(Shares.of(400, new int[] {3, 1}, new int[] {280, 900})).containsExactly(280, 120);
    assertThat(Shares.of(400, new int[] {3, 1}, new int[] {900, 900})).containsExactly(300, 100);
  }
}
