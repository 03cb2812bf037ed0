package org.whyboard.rules.kit;

import java.io.IOException;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Properties;
import java.util.TreeSet;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;

/** Finds the translations of a library's file that a host could not use as they were meant. */
final class TranslationCheck {
  private TranslationCheck() {}

  /** A plugin's resources cannot be listed, so it asks for every language. */
  static void run(Game game, String file, Findings findings) {
    for (String language : Locale.getISOLanguages()) {
      String name = file.replaceFirst("\\.[^./]*$", "") + "_" + language + ".properties";
      try {
        check(name, Library.read(game, name), findings);
      } catch (InputException absent) {
        // No translation is required.
      }
    }
  }

  private static void check(String name, byte[] bytes, Findings findings) {
    Properties entries = new Properties();
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      entries.load(new StringReader(text.replace('\uFEFF', ' ')));
    } catch (CharacterCodingException e) {
      findings.add(Fault.of("translation.encoding", name, ""));
    } catch (IOException | IllegalArgumentException e) {
      findings.add(Fault.of("translation.escape", name, ""));
    }
    new TreeSet<>(entries.stringPropertyNames())
        .stream()
            .filter(key -> !key.matches("[0-9a-f]{8}"))
            .findFirst()
            .ifPresent(key -> findings.add(Fault.of("translation.key", name, key)));
  }
}
