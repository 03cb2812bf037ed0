package org.whyboard.browser.compiler;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Tells whether the engine would compile as it did last time. It holds a checksum, then the
 * packages that the engine reached. While those stay as they are, no other package can come into
 * reach, so a change to the window costs no compiling.
 */
final class Stamp {
  /** These shape the engine without being part of it. */
  private static final List<String> TOOLS =
      List.of("META-INF/services", "org/whyboard/browser/compiler", "org/teavm/classlib");

  private final Path file;
  private final List<Path> classPath;

  Stamp(Path file, List<Path> classPath) {
    this.file = file;
    this.classPath = classPath;
  }

  boolean isCurrent() throws IOException {
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
    return !lines.isEmpty() && lines.get(0).equals(checksum(lines.subList(1, lines.size())));
  }

  void delete() throws IOException {
    Files.deleteIfExists(file);
  }

  void write(Collection<String> classNames) throws IOException {
    Set<String> packages = new TreeSet<>();
    for (String name : classNames) {
      packages.add(name.substring(0, Math.max(0, name.lastIndexOf('.'))).replace('.', '/'));
    }
    List<String> lines = new ArrayList<>(packages);
    lines.add(0, checksum(packages));
    Files.write(file, lines);
  }

  private String checksum(Collection<String> packages) throws IOException {
    CRC32 sum = new CRC32();
    for (Path entry : classPath) {
      try (Stream<Path> files = Files.walk(entry)) {
        for (Path each : files.filter(Files::isRegularFile).sorted().toList()) {
          if (each.equals(entry) || counts(entry.relativize(each), packages)) {
            sum.update(each.toString().getBytes(StandardCharsets.UTF_8));
            sum.update(Files.readAllBytes(each));
          }
        }
      }
    }
    return Long.toHexString(sum.getValue());
  }

  private static boolean counts(Path file, Collection<String> packages) {
    Path folder = file.getParent();
    return folder != null
        && (TOOLS.stream().anyMatch(folder::startsWith)
            || packages.contains(folder.toString().replace('\\', '/')));
  }
}
