package org.whyboard.host.plugin.author;

import static org.whyboard.host.text.Messages.PLUGIN_AUTHOR;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.jar.Descriptor;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.FileNames;

/** A plugin's source folder, laid out as Maven expects. */
public record PluginProject(Path folder) {
  static final String SOURCES = "src/main/java";
  static final String RESOURCES = "src/main/resources";

  private static final String OUTPUT = "target";

  /** Returns the project in whose {@code target} folder a JAR lies, if it does. */
  public static @Nullable PluginProject around(Path jar) {
    Path output = jar.getParent();
    Path folder = output != null && output.endsWith(OUTPUT) ? output.getParent() : null;
    return folder != null && new PluginProject(folder).exists() ? new PluginProject(folder) : null;
  }

  /** Returns whether the folder really holds a plugin's sources. */
  public boolean exists() {
    return Files.isRegularFile(descriptorFile());
  }

  /** Returns where the JAR goes unless somebody says otherwise. */
  public Path jar() throws IOException {
    return folder.resolve(OUTPUT).resolve(FileNames.fromId(descriptor().id()) + ".jar");
  }

  Descriptor descriptor() throws IOException {
    if (!exists()) {
      throw PLUGIN_AUTHOR.error("no-project", folder, RESOURCES + "/" + Descriptor.FILE);
    }
    return Descriptor.ofProperties(asUtf8(descriptorFile()), folder.toString());
  }

  List<Path> sources() throws IOException {
    return filesIn(folder.resolve(SOURCES)).stream()
        .filter(file -> file.toString().endsWith(".java"))
        .toList();
  }

  /** Reads a text file however an editor saved it. */
  static String text(Path file) throws IOException {
    return Encoding.decode(Files.readAllBytes(file));
  }

  static byte[] asUtf8(Path file) throws IOException {
    return text(file).getBytes(StandardCharsets.UTF_8);
  }

  /** Lists a tree's files in a fixed order, without editors' hidden files and backups. */
  static List<Path> filesIn(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> !String.valueOf(file.getFileName()).matches("\\..*|.*~"))
          .sorted()
          .toList();
    }
  }

  private Path descriptorFile() {
    return folder.resolve(RESOURCES).resolve(Descriptor.FILE);
  }
}
