package org.whyboard.host.plugin.author;

import static org.whyboard.host.text.Messages.PLUGIN_AUTHOR;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.whyboard.host.plugin.InstalledPlugin;
import org.whyboard.host.plugin.LocalPluginRepository;
import org.whyboard.host.plugin.PluginDependencies;
import org.whyboard.host.plugin.jar.CodeSources;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.FileNames;

/** Compiles and packs a plugin with nothing but a JDK. It runs none of the plugin's code. */
public final class PluginBuilder {
  /** With one date for every entry, the same sources give the same SHA-256. */
  private static final LocalDateTime ENTRY_DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

  private PluginBuilder() {}

  public static boolean hasCompiler() {
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
  }

  /** Writes the JAR and returns no errors, or returns the errors and leaves any old JAR alone. */
  public static List<CompilerError> build(
      PluginProject project, Path jar, LocalPluginRepository repository) throws IOException {
    List<InstalledPlugin> bases = new PluginDependencies(repository).all(project.descriptor());
    List<Path> sources = project.sources();
    if (sources.isEmpty()) {
      throw PLUGIN_AUTHOR.error("no-sources", project.folder().resolve(PluginProject.SOURCES));
    }
    if (!hasCompiler()) {
      throw PLUGIN_AUTHOR.error("no-compiler");
    }
    Path scratch = Files.createTempDirectory("whyboard-build");
    try {
      Path classes = Files.createDirectory(scratch.resolve("classes"));
      List<CompilerError> errors = Javac.compile(sources, classPath(bases, scratch), classes);
      errors = errors.isEmpty() ? unreadableTexts(project) : errors;
      if (errors.isEmpty()) {
        Map<String, byte[]> entries = new TreeMap<>();
        collect(classes, entries);
        collect(project.folder().resolve(PluginProject.RESOURCES), entries);
        save(jar, entries);
      }
      return errors;
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  /** Java takes a backslash before a u for the code of a character, as in a Windows path. */
  private static List<CompilerError> unreadableTexts(PluginProject project) throws IOException {
    List<CompilerError> errors = new ArrayList<>();
    for (Path file : PluginProject.filesIn(project.folder().resolve(PluginProject.RESOURCES))) {
      try {
        if (file.toString().endsWith(".properties")) {
          new Properties().load(new StringReader(PluginProject.text(file)));
        }
      } catch (IllegalArgumentException e) {
        errors.add(new CompilerError(PLUGIN_AUTHOR.text("stray-backslash", file), ""));
      }
    }
    return errors;
  }

  private static String classPath(List<InstalledPlugin> bases, Path scratch) throws IOException {
    // An empty class path would mean the current folder.
    List<String> path = new ArrayList<>(List.of(scratch.resolve("classes").toString()));
    path.addAll(
        CodeSources.classPath(
            "org.whyboard.rules.Game",
            "org.pf4j.Extension",
            "org.slf4j.Logger",
            "org.jspecify.annotations.Nullable"));
    for (InstalledPlugin base : bases) {
      Path copy = scratch.resolve(FileNames.fromId(base.id()) + ".jar");
      try (OutputStream out = Files.newOutputStream(copy)) {
        base.jar().writeAsJar(out);
      }
      path.add(copy.toString());
    }
    return String.join(File.pathSeparator, path);
  }

  private static void collect(Path root, Map<String, byte[]> entries) throws IOException {
    for (Path file : PluginProject.filesIn(root)) {
      String name = root.relativize(file).toString().replace(File.separatorChar, '/');
      entries.put(
          name,
          name.endsWith(".properties") ? PluginProject.asUtf8(file) : Files.readAllBytes(file));
    }
  }

  private static void save(Path jar, Map<String, byte[]> entries) {
    entries.putIfAbsent(
        JarFile.MANIFEST_NAME, "Manifest-Version: 1.0\r\n\r\n".getBytes(StandardCharsets.UTF_8));
    try {
      Path folder = jar.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      AtomicFile.write(jar, out -> pack(entries, out));
    } catch (IOException e) {
      throw FileErrors.writing(jar, e);
    }
  }

  private static void pack(Map<String, byte[]> entries, OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(ENTRY_DATE);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
  }
}
