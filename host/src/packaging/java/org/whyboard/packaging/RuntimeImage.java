package org.whyboard.packaging;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes the trimmed Java runtime, with Whyboard inside it and a class-data archive of both. */
record RuntimeImage(Jdk jdk, Tools tools) {
  static final String FOLDER = "runtime";

  /** Nothing names these, so the module does not require them. */
  private static final String PROVIDERS = "jdk.accessibility,jdk.localedata,jdk.charsets,jdk.zipfs";

  private static final String CLASS_LIST = "classes.txt";

  /** Takes the {@link ModularJar} in the tools' folder, and the folder of {@link TrainingRun}. */
  void build(Path trainer) throws IOException, InterruptedException {
    link();
    train(trainer);
    tools.run(java(), List.of("-Xshare:dump", "-XX:SharedClassListFile=" + CLASS_LIST));
    if (jdk.platform() == Platform.WINDOWS) {
      // They cannot start in a folder that the code page cannot spell. The launchers check plugins.
      for (String name : List.of("java", "javaw", "javac", "keytool", "serialver")) {
        Folders.delete(Platform.WINDOWS.program(home(), name));
      }
    }
  }

  /** Returns the options that every JVM of this runtime starts with. */
  static List<String> options(Platform platform) {
    List<String> options = new ArrayList<>();
    options.add("-XX:+UseSerialGC");
    options.add("-XX:-UsePerfData");
    // The JVM's warnings, as of an archive that it cannot use, would get into JSON.
    options.add("-Xlog:disable");
    options.add("-Xlog:all=warning:stderr");
    if (platform == Platform.WINDOWS) {
      // The board is drawn in memory anyway, and this way no graphics driver has to start.
      options.add("-Dsun.java2d.d3d=false");
    }
    return options;
  }

  private void link() throws IOException, InterruptedException {
    tools.run(
        jdk.tool("jlink"),
        List.of(
            "--module-path=" + ModularJar.FILE,
            "--add-modules=" + ModularJar.MODULE + "," + PROVIDERS,
            "--add-options=" + String.join(" ", options(jdk.platform())),
            "--include-locales=en,de,fr",
            "--no-header-files",
            "--no-man-pages",
            "--strip-java-debug-attributes",
            "--compress=2",
            "--output=" + FOLDER));
    // 8 MB that serve only to compile for older releases.
    Files.deleteIfExists(home().resolve("lib/ct.sym"));
  }

  /** Lists the classes that a short use of the program loads. */
  private void train(Path trainer) throws IOException, InterruptedException {
    List<String> arguments =
        List.of(
            "-XX:DumpLoadedClassList=" + CLASS_LIST,
            "-Duser.home=" + TrainingRun.FOLDER,
            "-cp",
            tools.folder().relativize(trainer).toString(),
            TrainingRun.class.getName());
    if (jdk.platform() == Platform.LINUX && Tools.exists("Xvfb")) {
      trainOnHiddenScreen(arguments);
    } else {
      tools.run(java(), arguments);
    }
    if (!Files.exists(tools.folder().resolve(TrainingRun.WINDOW_SEEN))) {
      System.out.println(
          "With no display and no Xvfb, the class-data archive leaves out the window, "
              + "which will start more slowly.");
    }
  }

  private void trainOnHiddenScreen(List<String> arguments)
      throws IOException, InterruptedException {
    Process screen =
        new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader output = screen.inputReader(StandardCharsets.US_ASCII)) {
      String number = output.readLine();
      (number == null ? tools : tools.with("DISPLAY", ":" + number)).run(java(), arguments);
    } finally {
      screen.destroy();
    }
  }

  private Path home() {
    return tools.folder().resolve(FOLDER);
  }

  private Path java() {
    return jdk.platform().program(home(), "java");
  }
}
