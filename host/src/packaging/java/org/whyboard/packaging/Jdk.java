package org.whyboard.packaging;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;

/** The JDK whose runtime and launchers go into the program. */
record Jdk(Path home, Platform platform, int feature, String processor) {
  private static final int OLDEST = 17;

  static Jdk current() {
    return new Jdk(
        Path.of(System.getProperty("java.home")),
        Platform.current(),
        Runtime.version().feature(),
        System.getProperty("os.arch"));
  }

  /** Returns the JDK for Windows that was unpacked in a folder, or says what is wrong with it. */
  static Jdk forWindows(Path home) throws IOException {
    if (!Files.isDirectory(home)) {
      throw wrong(home, "is not a folder. Unpack a JDK for Windows, and give its folder.");
    }
    if (!Files.isRegularFile(home.resolve("release"))) {
      throw wrong(home, "is not a JDK. Give the folder that holds \"release\" and \"bin\".");
    }
    if (!Files.isRegularFile(home.resolve("bin/java.exe"))) {
      throw wrong(home, "is not a JDK for Windows: it has no bin/java.exe.");
    }
    Properties release = new Properties();
    try (Reader text = Files.newBufferedReader(home.resolve("release"))) {
      release.load(text);
    }
    String version = release.getProperty("JAVA_VERSION", "").replace("\"", "");
    int feature = Integer.parseInt("0" + version.replaceFirst("\\D.*", ""));
    if (feature < OLDEST) {
      throw wrong(home, "is Java \"" + version + "\". Whyboard needs " + OLDEST + " or later.");
    }
    String processor = release.getProperty("OS_ARCH", "").replace("\"", "");
    if (!isX64(processor)) {
      throw wrong(home, "is for the processor \"" + processor + "\". Take a JDK for x64.");
    }
    for (String tool : List.of("bin/jlink.exe", "bin/jpackage.exe")) {
      if (!Files.isRegularFile(home.resolve(tool))) {
        throw wrong(home, "is only a runtime: it has no " + tool + ". Take a whole JDK.");
      }
    }
    return new Jdk(home.toAbsolutePath(), Platform.WINDOWS, feature, processor);
  }

  /** Returns what ends an archive's name, such as "windows-x64". */
  String label() {
    boolean x64 = platform == Platform.WINDOWS && isX64(processor);
    return platform.label() + "-" + (x64 ? "x64" : processor);
  }

  Path tool(String name) {
    return platform.program(home, name);
  }

  private static boolean isX64(String processor) {
    return processor.equals("x86_64") || processor.equals("amd64");
  }

  private static PackagingException wrong(Path home, String fault) {
    return new PackagingException("windows.jdk: " + home.toAbsolutePath() + " " + fault);
  }
}
