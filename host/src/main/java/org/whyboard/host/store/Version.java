package org.whyboard.host.store;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The release that is running. */
public final class Version {
  private Version() {}

  /** Returns nothing when run from class files. The packaged program is a module, with no JAR. */
  public static Optional<String> current() {
    ModuleDescriptor module = Version.class.getModule().getDescriptor();
    return module == null
        ? Optional.ofNullable(Version.class.getPackage().getImplementationVersion())
        : module.rawVersion();
  }
}
