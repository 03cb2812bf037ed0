package org.whyboard.packaging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Makes the portable archive and, where the tools exist, the platform's installer. */
public final class Packager {
  private static final String NAME = "Whyboard";

  /** The compiler is there so that pupils can build a variant on a computer with no Java. */
  private static final String MODULES =
      "java.desktop,java.logging,jdk.accessibility,jdk.unsupported,jdk.localedata,"
          + "jdk.charsets,jdk.compiler,jdk.zipfs";

  private final Platform platform = Platform.current();
  private final Path jar;
  private final String version;
  private final Path dist;
  private final Path work;

  private Packager(Path jar, String version, Path dist) {
    this.jar = jar;
    this.version = version;
    this.dist = dist;
    this.work = dist.resolveSibling("packaging");
  }

  /** Takes the runnable JAR, its version, and the folder for the results. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    new Packager(Path.of(arguments[0]), arguments[1], Path.of(arguments[2])).run();
  }

  private void run() throws IOException, InterruptedException {
    delete(work);
    delete(dist);
    Files.createDirectories(dist);
    Path input = Files.createDirectories(work.resolve("input"));
    Files.copy(jar, input.resolve("whyboard.jar"));
    extractLicences(Files.createDirectories(input.resolve("licences")));
    linkRuntime();
    Path icon = Icons.write(platform, work);
    buildPortable(icon);
    buildInstaller(icon);
    try (Stream<Path> results = Files.list(dist)) {
      results.sorted().forEach(result -> System.out.println("Built " + result));
    }
  }

  private void extractLicences(Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().matches(".*/(LICENSE|NOTICE|THIRD-PARTY)(\\.txt)?")) {
          String[] parts = entry.getName().split("/", -1);
          String owner =
              parts[parts.length - 2].equals("META-INF") ? "" : parts[parts.length - 2] + "-";
          try (InputStream text = zip.getInputStream(entry)) {
            Files.copy(text, folder.resolve(owner + parts[parts.length - 1]));
          }
        }
      }
    }
  }

  /** Keeps bin/java, which checks plugins in a process of their own. */
  private void linkRuntime() throws IOException, InterruptedException {
    Path runtime = work.resolve("runtime");
    boolean java17 = Runtime.version().feature() == 17;
    Tools.run(
        List.of(
            Tools.ofJdk("jlink"),
            "--add-modules",
            MODULES,
            "--include-locales=en,de,fr",
            "--strip-java-debug-attributes",
            "--no-header-files",
            "--no-man-pages",
            "--compress=2",
            "--output",
            runtime.toString()));
    if (java17) {
      // 8 MB that serve only to compile for older releases.
      Files.delete(runtime.resolve("lib/ct.sym"));
    }
  }

  private void buildPortable(Path icon) throws IOException, InterruptedException {
    Path folder = dist.resolve(NAME);
    Tools.run(jpackage("app-image", platform == Platform.MAC ? folder : dist, icon));
    Files.writeString(
        folder.resolve("portable.txt"),
        "While this file is here, Whyboard keeps its settings in the folder \"data\" beside it.\n");
    Files.createDirectories(folder.resolve("plugins"));
    String base = String.join("-", NAME, version, platform.label(), System.getProperty("os.arch"));
    if (platform == Platform.WINDOWS) {
      String zip = dist.resolve(base + ".zip").toString();
      Tools.run(List.of(Tools.ofJdk("jar"), "-cMf", zip, "-C", dist.toString(), NAME));
    } else {
      // Links are followed, because a USB stick's file system has none.
      String tar = dist.resolve(base + ".tar.gz").toString();
      Tools.run(List.of("tar", "-czhf", tar, "-C", dist.toString(), NAME));
    }
  }

  private void buildInstaller(Path icon) throws IOException, InterruptedException {
    String type = platform.installerType();
    if (type == null) {
      System.out.println("No installer was built: it needs " + platform.installerTools() + ".");
      return;
    }
    Path association = work.resolve("pdn.properties");
    Files.write(
        association,
        List.of("extension=pdn", "mime-type=application/x-pdn", "description=Whyboard record"));
    List<String> command = jpackage(type, dist, icon);
    command.addAll(List.of("--file-associations", association.toString()));
    // jpackage's own desktop entry does not pass on the file that was double-clicked.
    command.addAll(List.of("--resource-dir", "src/packaging/resources"));
    command.addAll(platform.installerFlags(type));
    Tools.run(command);
  }

  private List<String> jpackage(String type, Path destination, Path icon) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Tools.ofJdk("jpackage"),
                "--type",
                type,
                "--name",
                NAME,
                "--app-version",
                version,
                "--vendor",
                NAME,
                "--description",
                "The board that says why",
                "--input",
                work.resolve("input").toString(),
                "--main-jar",
                "whyboard.jar",
                "--runtime-image",
                work.resolve("runtime").toString(),
                "--java-options",
                "--enable-native-access=ALL-UNNAMED",
                "--icon",
                icon.toString(),
                "--dest",
                destination.toString()));
    if (platform == Platform.WINDOWS) {
      // A Windows program has either a window or a console, so the commands get their own.
      Path console = Files.write(work.resolve("console.properties"), List.of("win-console=true"));
      command.addAll(List.of("--add-launcher", "whyboard-cli=" + console));
    }
    return command;
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          // Windows will not delete the read-only files that jpackage writes.
          path.toFile().setWritable(true);
          Files.delete(path);
        }
      }
    }
  }
}
