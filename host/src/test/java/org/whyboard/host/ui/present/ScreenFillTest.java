package org.whyboard.host.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Insets;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;
import org.whyboard.host.testing.Platforms;

class ScreenFillTest {
  private final Rectangle projector = new Rectangle(1440, 0, 1024, 768);
  private final Insets edges = new Insets(25, 0, 70, 0);

  @Test
  void onlyLinuxGoesFullScreenAndAMacKeepsItsMenuBarAndDock() {
    assertThat(ScreenFill.on(Platforms.LINUX, projector, edges))
        .isEqualTo(new ScreenFill(true, projector));
    assertThat(ScreenFill.on(Platforms.WINDOWS, projector, edges))
        .isEqualTo(new ScreenFill(false, projector));
    assertThat(ScreenFill.on(Platforms.MAC, projector, edges))
        .isEqualTo(new ScreenFill(false, new Rectangle(1440, 25, 1024, 673)));
  }
}
