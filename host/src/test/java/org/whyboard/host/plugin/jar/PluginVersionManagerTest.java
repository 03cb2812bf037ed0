package org.whyboard.host.plugin.jar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginVersionManagerTest {
  private final PluginVersionManager versions = new PluginVersionManager();

  @ParameterizedTest
  @CsvSource({
    "1.0.0-SNAPSHOT, 1.0.0-SNAPSHOT, true",
    "1.0.0-SNAPSHOT, =1.0.0-SNAPSHOT, true",
    "1.0.0-SNAPSHOT, >=1.0.0-SNAPSHOT, true",
    "1.0.0-SNAPSHOT, >1.0.0-SNAPSHOT, false",
    "1.0.0-SNAPSHOT, !=1.0.0-SNAPSHOT, false",
    "1.0.0-SNAPSHOT, >=1.0.0, false",
    "1.0.0, 1.0.0-SNAPSHOT, false",
    "1.0.0, >=1.0.0-SNAPSHOT, true",
    "0.9.0, >=1.0.0-SNAPSHOT, false",
    "1.0.0-rc.10, >=1.0.0-rc.2 & <2.0.0, true",
    "1.0.0-rc.1, >=1.0.0-rc.2 & <2.0.0, false",
    "1.0.0-rc.1, >=1.0.0-rc.2 | <=1.0.0-rc.1, true",
    "1.0.0-rc.1, <1.0.0-rc.2, true",
    "2.0.0, >=1.0.0-rc.2 & <2.0.0, false",
    "1.0.0-rc.2, ^1.0.0-rc.1, true",
    "1.4.0, ^1.0.0-rc.1, true",
    "1.4.0, ~1.0.0-rc.1, false",
    "1.0.0-rc.2, 1.0.0-rc.1 - 2.0.0, true",
    "1.0.0-2, >=1.0.0-1, true",
    "1.0.0+7, =1.0.0+5, true",
    "1.5.0, 1.0.0-2.0.0, true",
    "1.5.0, 1.0 - 2.0, true",
    "2024.01.05, >=2024.1.0, true",
    "1.0.0, soon, false",
    "two, *, true"
  })
  void aConstraintMayNameAPreRelease(String version, String constraint, boolean met) {
    assertThat(versions.checkVersionConstraint(version, constraint)).isEqualTo(met);
  }

  @Test
  void versionsAreOrderedByTheirNumbers() {
    List<String> rising = List.of("two", "1.2.0-rc.1", "1.2.0", "1.09.0", "1.10.0+5");

    for (int at = 1; at < rising.size(); at++) {
      assertThat(versions.compareVersions(rising.get(at - 1), rising.get(at))).isNegative();
    }
  }
}
