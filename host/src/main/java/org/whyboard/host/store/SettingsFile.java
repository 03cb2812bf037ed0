package org.whyboard.host.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The settings on disk, which other running copies of the program write too. */
final class SettingsFile {
  private static final int MAX_BYTES = 4 << 20;
  private static final Pattern NAME = Pattern.compile("[^\\p{Cntrl}\\uFFFD]+");

  /** File locks keep processes apart, but not threads. */
  private static final Object WRITERS = new Object();

  private final Path file;

  SettingsFile(Path file) {
    this.file = file;
  }

  Path path() {
    return file;
  }

  Path damagedCopy() {
    return file.resolveSibling("settings.damaged");
  }

  /** Throws {@link IllegalArgumentException} if the file holds something other than settings. */
  Map<String, String> read() throws IOException {
    Map<String, String> values = new TreeMap<>();
    if (!Files.exists(file)) {
      return values;
    }
    if (Files.size(file) > MAX_BYTES) {
      throw new IllegalArgumentException("Too large");
    }
    String text = Encoding.decode(Files.readAllBytes(file));
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    for (String name : properties.stringPropertyNames()) {
      if (!NAME.matcher(name).matches() || !text.contains("=")) {
        throw new IllegalArgumentException("Not a setting");
      }
      values.put(name, properties.getProperty(name));
    }
    return values;
  }

  void setAside() throws IOException {
    Disk.current()
        .whenFree(file, () -> Files.move(file, damagedCopy(), StandardCopyOption.REPLACE_EXISTING));
  }

  /** Writes these values over whatever the file holds by now. */
  void merge(Map<String, String> changes) throws IOException {
    Files.createDirectories(file.resolveSibling("").toAbsolutePath());
    Path lock = file.resolveSibling("settings.lock");
    synchronized (WRITERS) {
      try (FileChannel channel =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        lockIfPossible(channel);
        Properties properties = new Properties();
        try {
          properties.putAll(read());
        } catch (IllegalArgumentException e) {
          setAside();
        }
        properties.putAll(changes);
        AtomicFile.write(file, sorted(properties).getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private static void lockIfPossible(FileChannel channel) {
    try {
      channel.lock();
    } catch (IOException e) {
      // Some network drives have no locks. The write is still atomic.
    }
  }

  private static String sorted(Properties properties) throws IOException {
    StringWriter text = new StringWriter();
    properties.store(text, null);
    StringBuilder lines = new StringBuilder();
    text.toString()
        .lines()
        .filter(line -> !line.startsWith("#"))
        .sorted()
        .forEach(line -> lines.append(line).append('\n'));
    return lines.toString();
  }
}
