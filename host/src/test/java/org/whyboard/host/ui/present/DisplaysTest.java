package org.whyboard.host.ui.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisplaysTest {
  private static final Displays.Display LAPTOP = display("laptop", 0);
  private static final Displays.Display PROJECTOR = display("projector", 1024);

  private static Displays.Display display(String id, int left) {
    return new Displays.Display(id, new Rectangle(left, 0, 1024, 768), null);
  }

  @Test
  void theClassGetsTheOtherDisplayUnlessTheTeacherSaysOtherwise() {
    List<Displays.Display> both = List.of(LAPTOP, PROJECTOR);
    assertThat(Displays.choose(both, "")).isEqualTo(new Displays(PROJECTOR, LAPTOP));
    assertThat(Displays.choose(both, "unplugged")).isEqualTo(new Displays(PROJECTOR, LAPTOP));
    assertThat(Displays.choose(both, "laptop")).isEqualTo(new Displays(LAPTOP, PROJECTOR));
  }

  @Test
  void thereAreNoNotesOnOneDisplayOrOnAMirroredOne() {
    assertThat(Displays.choose(List.of(LAPTOP), "").teacher()).isNull();
    assertThat(Displays.choose(List.of(LAPTOP, display("mirror", 0)), "mirror").teacher()).isNull();
  }
}
