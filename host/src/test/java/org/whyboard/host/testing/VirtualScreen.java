package org.whyboard.host.testing;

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
    if (Boolean.getBoolean("whyboard.test.virtualScreen")) {
      new CacioExtension(); // Its static initializer swaps the toolkit.
    }
  }
}
