package org.whyboard.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.whyboard.host.cli.Main;

/**
 * Turns whyboard.jar into one module that hides nothing, for jlink to put inside the runtime. A
 * class-data archive is tied to a JAR's path and date, which unpacking changes, but moves freely
 * with the runtime's own classes.
 */
final class ModularJar {
  static final String MODULE = "org.whyboard";
  static final String FILE = "module.jar";

  /** The compiler is there so that pupils can build a variant on a computer with no Java. */
  private static final String DECLARATION =
      """
      open module %s {
        requires java.desktop;
        requires java.logging;
        requires java.prefs;
        requires jdk.compiler;
        requires jdk.unsupported;
        uses com.formdev.flatlaf.FlatDefaultsAddon;
        uses org.apache.commons.logging.LogFactory;
        uses org.slf4j.spi.SLF4JServiceProvider;
        provides org.slf4j.spi.SLF4JServiceProvider with org.slf4j.nop.NOPServiceProvider;
      %s}
      """;

  private ModularJar() {}

  /** Writes {@link #FILE} into the tools' folder. */
  static void write(Path jar, String version, Tools tools)
      throws IOException, InterruptedException {
    Files.copy(jar, tools.folder().resolve(FILE));
    StringBuilder exports = new StringBuilder();
    packages(jar).forEach(name -> exports.append("  exports ").append(name).append(";\n"));
    Files.writeString(
        tools.folder().resolve("module-info.java"), DECLARATION.formatted(MODULE, exports));
    Jdk jdk = Jdk.current();
    tools.run(
        jdk.tool("javac"),
        List.of(
            "-source",
            "17",
            "-target",
            "17",
            "--patch-module",
            MODULE + "=" + FILE,
            "-d",
            ".",
            "module-info.java"));
    List<String> update = new ArrayList<>(List.of("--update", "--file", FILE));
    update.addAll(List.of("--main-class", Main.class.getName(), "--module-version", version));
    update.add("module-info.class");
    tools.run(jdk.tool("jar"), update);
  }

  private static List<String> packages(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
          .map(name -> name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
          .distinct()
          .sorted()
          .toList();
    }
  }
}
