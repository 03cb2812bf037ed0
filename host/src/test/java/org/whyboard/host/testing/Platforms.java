package org.whyboard.host.testing;

import java.util.Map;
import org.whyboard.host.store.Platform;

/** The three systems, for tests that run on any of them. */
public final class Platforms {
  public static final Platform LINUX = named("Linux");
  public static final Platform MAC = named("Mac OS X");
  public static final Platform WINDOWS = named("Windows 11");

  private Platforms() {}

  public static Platform named(String system) {
    return new Platform(Map.of("os.name", system)::get, name -> null);
  }
}
