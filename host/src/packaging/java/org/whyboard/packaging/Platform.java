package org.whyboard.packaging;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What differs between the systems that jpackage builds for. */
enum Platform {
  LINUX,
  WINDOWS,
  MAC;

  /** The first JDK whose jpackage takes wix.exe, which is WiX 4 and later. */
  private static final int NEW_WIX = 24;

  static Platform current() {
    var system = org.whyboard.host.store.Platform.current();
    return system.isWindows() ? WINDOWS : system.isMac() ? MAC : LINUX;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns one of the programs of a JDK or a runtime. */
  Path program(Path javaHome, String name) {
    return javaHome.resolve("bin").resolve(this == WINDOWS ? name + ".exe" : name);
  }

  /** Returns the kind of installer that a JDK can make with the tools that exist, or null. */
  @Nullable String installerType(int feature, Predicate<String> exists) {
    return switch (this) {
      case MAC -> "dmg";
      case WINDOWS ->
          exists.test("candle.exe") || (feature >= NEW_WIX && exists.test("wix.exe"))
              ? "msi"
              : null;
      case LINUX ->
          exists.test("dpkg-deb") && exists.test("fakeroot")
              ? "deb"
              : exists.test("rpmbuild") ? "rpm" : null;
    };
  }

  String installerTools() {
    return this == WINDOWS
        ? "Windows, with WiX 3 on the path (or a later WiX, from JDK " + NEW_WIX + ")"
        : "dpkg-deb and fakeroot, or rpmbuild";
  }

  List<String> installerFlags() {
    return switch (this) {
      case WINDOWS -> List.of("--win-per-user-install", "--win-menu", "--win-dir-chooser");
      case MAC -> List.of();
      case LINUX -> List.of("--linux-shortcut", "--linux-menu-group", "Education");
    };
  }

  /**
   * Returns the command that packs a folder. It follows links, because a USB stick's file system
   * has none, but not on a Mac, where the application's signature covers them as links.
   */
  List<String> archiver(String name, String parent, String folder) {
    return switch (this) {
      case WINDOWS ->
          List.of(
              Jdk.current().tool("jar").toString(), "-cMf", name + ".zip", "-C", parent, folder);
      case MAC -> List.of("tar", "-czf", name + ".tar.gz", "-C", parent, folder);
      case LINUX -> List.of("tar", "-czhf", name + ".tar.gz", "-C", parent, folder);
    };
  }
}
