package org.whyboard.host.translation;

import static org.whyboard.host.text.Messages.TRANSLATION;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Limits;
import org.whyboard.host.store.Encoding;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.InputException;

/** The words of one record file in another language: a properties file, keyed by passage. */
final class Translation {
  static final Translation NONE = new Translation(Map.of());

  private final Map<String, String> entries;

  private Translation(Map<String, String> entries) {
    this.entries = entries;
  }

  /** Returns what a record file's translations may be called: for a language, then for a region. */
  static List<String> names(String recordFile, Locale locale) {
    String stem = recordFile.replaceFirst("\\.[^./]*$", "") + "_" + locale.getLanguage();
    return locale.getCountry().isEmpty()
        ? List.of(stem + ".properties")
        : List.of(stem + ".properties", stem + "_" + locale.getCountry() + ".properties");
  }

  /** Returns the text of a translation on disk, or null if there is no such file. */
  static @Nullable String textAt(Path file) {
    if (!Files.isRegularFile(file)) {
      return null;
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > Limits.BYTES) {
        throw TRANSLATION.error("too-large", file, Limits.MEGABYTES);
      }
      return Encoding.decode(in.readAllBytes());
    } catch (IOException e) {
      throw FileErrors.reading(file, e);
    }
  }

  /** Reads a translation, or throws an {@link InputException} that calls it by its name. */
  static Translation read(String name, String text) {
    Properties properties = new Properties();
    try {
      properties.load(new StringReader(text));
    } catch (IOException | IllegalArgumentException malformed) {
      throw TRANSLATION.error("malformed", name);
    }
    Map<String, String> entries = new HashMap<>();
    for (String key : properties.stringPropertyNames()) {
      String words = Passage.oneLine(properties.getProperty(key));
      entries.put(key, words.matches("(?U)\\s*") || Passages.hidesCommand(words) ? "" : words);
    }
    return new Translation(entries);
  }

  /** Returns this translation with what a region says otherwise. */
  Translation with(Translation regional) {
    Map<String, String> both = new HashMap<>(entries);
    regional.entries.forEach(
        (key, words) -> both.merge(key, words, (usual, own) -> own.isEmpty() ? usual : own));
    return new Translation(both);
  }

  /** Returns a passage in this language, or null if it has not been filled in. */
  @Nullable String of(Passage passage) {
    String words = entries.get(passage.key());
    return words == null || words.isEmpty() ? null : words;
  }

  Set<String> keys() {
    return new TreeSet<>(entries.keySet());
  }
}
