package org.whyboard.host.testing;

import com.formdev.flatlaf.FlatSystemProperties;
import com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension;
import org.junit.jupiter.api.extension.Extension;

/**
 * Gives window tests a screen in memory, so that they need no display.
 *
 * <p>Caciocavallo must replace the AWT toolkit before anything touches Swing. JUnit finds this
 * class as a service and loads it ahead of the first test.
 */
public final class VirtualScreen implements Extension {
  static {
    install();
  }

  /** Installs the screen, unless the build chose a real display. Further calls do nothing. */
  public static void install() {
    // No test can drive the system's file dialog, so FlatLaf is to show Swing's in its place.
    System.setProperty(FlatSystemProperties.USE_SYSTEM_FILE_CHOOSER, "false");
    if (Boolean.getBoolean("whyboard.test.virtualScreen")) {
      new CacioExtension(); // Its static initializer swaps the toolkit.
    }
  }
}
