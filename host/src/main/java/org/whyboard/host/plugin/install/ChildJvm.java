package org.whyboard.host.plugin.install;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.jar.CodeSources;

/**
 * How to start the {@link CheckProcess}.
 *
 * @param launcher the packaged application's own executable, if it is one
 */
record ChildJvm(Path javaHome, @Nullable String launcher) {
  static ChildJvm current() {
    return new ChildJvm(
        Path.of(System.getProperty("java.home")), System.getProperty("jpackage.app-path"));
  }

  ProcessBuilder prepare(int megabytes) {
    List<String> options =
        List.of(
            "-Xmx" + megabytes + "m",
            "-XX:MaxMetaspaceSize=128m",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Djava.awt.headless=true");
    ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);
    Map<String, String> environment = builder.environment();
    // The first three could lift the caps. The last makes a launcher skip its own set-up.
    environment
        .keySet()
        .removeAll(
            List.of(
                "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "_JPACKAGE_LAUNCHER"));
    Path java = javaHome.resolve("bin").resolve("java");
    if (launcher != null && !Files.exists(java) && !Files.exists(java.resolveSibling("java.exe"))) {
      // As in the program for Windows. This variable outranks the launcher's own options.
      environment.put("_JAVA_OPTIONS", String.join(" ", options));
      return builder.command(launcher, "plugin", CheckProcess.ARGUMENT);
    }
    List<String> command = new ArrayList<>(List.of(java.toString()));
    command.addAll(options);
    List<String> classPath = classPath();
    String main = CheckProcess.class.getName();
    command.addAll(
        classPath.isEmpty()
            ? List.of("-m", CheckProcess.class.getModule().getName() + "/" + main)
            : List.of("-cp", String.join(File.pathSeparator, classPath), main));
    return builder.command(command);
  }

  private static List<String> classPath() {
    return CodeSources.classPath(
        CheckProcess.class.getName(),
        "org.whyboard.rules.Game",
        "org.pf4j.PluginManager",
        "com.github.zafarkhaja.semver.Version",
        "org.objectweb.asm.ClassReader",
        "org.slf4j.Logger",
        "org.slf4j.nop.NOPServiceProvider");
  }
}
