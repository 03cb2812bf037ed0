package org.whyboard.packaging;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What differs between the systems that jpackage builds for. It cannot build for another. */
enum Platform {
  LINUX,
  WINDOWS,
  MAC;

  static Platform current() {
    String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    return name.startsWith("windows") ? WINDOWS : name.startsWith("mac") ? MAC : LINUX;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the kind of installer that this computer has the tools for, or null. */
  @Nullable String installerType() {
    return switch (this) {
      case MAC -> "dmg";
      case WINDOWS -> Tools.exists("candle.exe") || Tools.exists("wix.exe") ? "msi" : null;
      case LINUX ->
          Tools.exists("dpkg-deb") && Tools.exists("fakeroot")
              ? "deb"
              : Tools.exists("rpmbuild") ? "rpm" : null;
    };
  }

  String installerTools() {
    return this == WINDOWS ? "the WiX toolset on the path" : "dpkg-deb and fakeroot, or rpmbuild";
  }

  List<String> installerFlags(String type) {
    return switch (type) {
      case "msi" -> List.of("--win-per-user-install", "--win-menu", "--win-dir-chooser");
      case "dmg" -> List.of("--mac-package-identifier", "org.whyboard");
      default -> List.of("--linux-shortcut", "--linux-menu-group", "Education");
    };
  }
}
