package org.whyboard.packaging;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.whyboard.host.cli.Main;

/** Makes the portable archive and, where the tools exist, the platform's installer. */
public final class Packager {
  /** The files of the JAR that the program also shows in a folder. */
  static final String LICENCES = ".*/(LICENSE|NOTICE|THIRD-PARTY)(\\.txt)?";

  private static final String NAME = "Whyboard";
  private static final String CONSOLE_NAME = "whyboard-cli";

  /** From this JDK on, loading FlatLaf's native library without leave draws a warning. */
  private static final int GUARDED_NATIVE_ACCESS = 22;

  private final Jdk jdk;
  private final Platform platform;
  private final Path module;
  private final String version;
  private final Path jar;
  private final Path dist;
  private final Path work;

  private Packager(Jdk jdk, Path module, String version) {
    this.jdk = jdk;
    this.platform = jdk.platform();
    this.module = module;
    this.version = version;
    this.jar = module.resolve("target/whyboard.jar");
    this.dist = module.resolve("target/dist");
    this.work = module.resolve("target/packaging");
  }

  /** Takes the host's folder and its version, and the properties windows.jdk and installer.skip. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.setProperty("java.awt.headless", "true");
    String windows = System.getProperty("windows.jdk");
    Jdk jdk = windows == null ? Jdk.current() : Jdk.forWindows(Path.of(windows));
    new Packager(jdk, Path.of(arguments[0]).toAbsolutePath(), arguments[1]).run();
  }

  private void run() throws IOException, InterruptedException {
    Folders.delete(work);
    Files.createDirectories(work);
    if (platform == Platform.current()) {
      buildImage(new Tools(work));
      Folders.delete(dist);
      Files.createDirectories(dist);
      if (!Boolean.getBoolean("installer.skip")) {
        buildInstaller();
      }
      buildPortable();
      Files.move(work.resolve("image").resolve(NAME), dist.resolve(NAME));
    } else {
      Wine wine = new Wine(work, Tools::exists);
      try {
        buildImage(wine.start(jdk));
      } finally {
        wine.stop();
      }
      Files.createDirectories(dist);
      buildPortable();
    }
    System.out.println(dist + " now holds:");
    try (Stream<Path> results = Files.list(dist)) {
      results.sorted().forEach(result -> System.out.println("  " + result.getFileName()));
    }
  }

  /** Makes the program, which the archive and the installer then both hold. */
  private void buildImage(Tools tools) throws IOException, InterruptedException {
    ModularJar.write(jar, version, new Tools(work));
    new RuntimeImage(jdk, tools).build(module.resolve("target/packager-classes"));
    extractLicences(Files.createDirectories(work.resolve("input/licences")));
    List<String> flags = commonFlags("app-image");
    flags.addAll(List.of("--input", "input", "--runtime-image", RuntimeImage.FOLDER));
    flags.addAll(List.of("--module", ModularJar.MODULE + "/" + Main.class.getName()));
    flags.addAll(List.of("--dest", platform == Platform.MAC ? "image/" + NAME : "image"));
    if (jdk.feature() >= GUARDED_NATIVE_ACCESS) {
      flags.add("--java-options");
      flags.add("--enable-native-access=ALL-UNNAMED," + ModularJar.MODULE);
    }
    if (platform == Platform.MAC) {
      flags.addAll(List.of("--mac-package-identifier", "org.whyboard"));
      // A Mac reads the association from the application, and other systems from the installer.
      flags.addAll(association());
    } else if (platform == Platform.WINDOWS) {
      // A Windows program has either a window or a console, so the commands get their own.
      Files.write(work.resolve("console.properties"), List.of("win-console=true"));
      flags.addAll(List.of("--add-launcher", CONSOLE_NAME + "=console.properties"));
    }
    tools.run(jdk.tool("jpackage"), flags);
    if (platform == Platform.WINDOWS) {
      for (String launcher : List.of(NAME, CONSOLE_NAME)) {
        WindowsManifest.useUtf8(work.resolve("image/" + NAME + "/" + launcher + ".exe"));
      }
    }
  }

  private void extractLicences(Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().matches(LICENCES)) {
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

  private void buildInstaller() throws IOException, InterruptedException {
    String type = platform.installerType(jdk.feature(), Tools::exists);
    if (type == null) {
      System.out.println("No installer was built: it needs " + platform.installerTools() + ".");
      return;
    }
    List<String> flags = commonFlags(type);
    String image = "image/" + NAME + (platform == Platform.MAC ? "/" + NAME + ".app" : "");
    flags.addAll(List.of("--app-image", image, "--dest", work.relativize(dist).toString()));
    flags.addAll(association());
    // jpackage's own desktop entry does not pass on the file that was double-clicked.
    Path resources = work.relativize(module.resolve("src/packaging/resources"));
    flags.addAll(List.of("--resource-dir", resources.toString()));
    flags.addAll(platform.installerFlags());
    new Tools(work).run(jdk.tool("jpackage"), flags);
  }

  private void buildPortable() throws IOException, InterruptedException {
    Path folder = work.resolve("image").resolve(NAME);
    Files.writeString(
        folder.resolve("portable.txt"),
        "While this file is here, Whyboard keeps its settings in the folder \"data\" beside it.\n");
    Files.createDirectories(folder.resolve("plugins"));
    if (platform == Platform.LINUX) {
      LinuxLauncher.skipPackageLookup(folder.resolve("bin/" + NAME));
      LinuxLauncher.skipPackageLookup(folder.resolve("lib/libapplauncher.so"));
    }
    Path archive = work.relativize(dist.resolve(String.join("-", NAME, version, jdk.label())));
    new Tools(work).run(platform.archiver(archive.toString(), "image", NAME));
  }

  private List<String> association() throws IOException {
    Files.write(
        work.resolve("pdn.properties"),
        List.of("extension=pdn", "mime-type=application/x-pdn", "description=Whyboard record"));
    return List.of("--file-associations", "pdn.properties");
  }

  private List<String> commonFlags(String type) throws IOException {
    List<String> flags = new ArrayList<>(List.of("--type", type, "--name", NAME));
    flags.addAll(List.of("--app-version", version, "--vendor", NAME));
    flags.addAll(List.of("--description", "The board that says why"));
    flags.addAll(List.of("--icon", work.relativize(Icons.write(platform, work)).toString()));
    return flags;
  }
}
