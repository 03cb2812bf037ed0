package org.whyboard.host.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Game;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Text;

/** Compares every bundle of every module with its translations. */
class TranslationsTest {
  /** A placeholder's name. A brace straight after a word opens a branch of a choice instead. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(?<![\\p{L}\\d])\\{\\s*([\\w.]+)\\s*[,}]|(?<=[\\p{L}])\\{(\\d)}");

  @ParameterizedTest
  @ValueSource(strings = {"de", "fr"})
  void everyKeyIsTranslatedWithTheSamePlaceholders(String language) throws IOException {
    List<String> faults = new ArrayList<>();
    for (Path bundle : bundles()) {
      String name = bundle.getFileName().toString().replace(".", "_" + language + ".");
      Path translation = bundle.resolveSibling(name);
      if (!Files.exists(translation)) {
        faults.add(translation + " is missing");
      } else if (!Files.readString(translation).contains("model-translated")) {
        faults.add(translation + " does not say that it is model-translated");
      } else {
        compare(read(bundle), read(translation))
            .forEach(fault -> faults.add(translation + ": " + fault));
      }
    }
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"de", "fr"})
  void everyRulesExampleIsToldInFull(String language) {
    for (String id : TestGames.ids()) {
      Game game = TestGames.game(id);
      for (RuleCard.Entry entry : game.card().entries()) {
        Demonstration shown = entry.demonstrate(game);
        Text text = shown.step() != null ? shown.step().text() : shown.refusal().text();
        assertThat(text.in(Locale.forLanguageTag(language)))
            .isNotEqualTo(text.toString())
            .doesNotContain(
                "{", "Black", "White", "Red", "Yellow", "Light", "Dark", "pawn", "king");
      }
    }
  }

  @Test
  void aClassUsesItsOwnPackagesWordsAndOnlyKeysThatExist() throws IOException {
    Pattern use =
        Pattern.compile(
            "\\b([A-Z_]{4,})\\s*\\.(?:text|say|error)\\(\\s*(?:\"([\\w.-]+)\"\\s*[,)])?");
    Path root = Path.of("src/main/java/org/whyboard");
    List<String> faults = new ArrayList<>();
    int keys = 0;
    try (Stream<Path> files = Files.walk(root)) {
      for (Path source : files.filter(Files::isRegularFile).toList()) {
        String own =
            root.relativize(source.getParent())
                .toString()
                .replaceAll("\\W", "_")
                .replace("host_", "")
                .toUpperCase(Locale.ROOT);
        for (Matcher found =
                use.matcher(Files.readString(source).replaceAll("(?s)/\\*.*?\\*/", ""));
            found.find();
            keys++) {
          String key = found.group(2);
          // The web page's words lie beside page.html, in a folder that is no package.
          String bundle = found.group(1);
          if (!bundle.replace("EXPORT_PAGE", "EXPORT").equals(own)
              || (key != null
                  && Messages.valueOf(bundle).text(key).toString().equals("{" + key + "}"))) {
            faults.add(source.getFileName() + ": " + found.group());
          }
        }
      }
    }
    assertThat(keys).isGreaterThan(500);
    assertThat(faults).isEmpty();
  }

  @Test
  void theWebPageHasASlotForEachOfItsWordsAndWordsForEachSlot() throws IOException {
    Path folder = Path.of("src/main/resources/org/whyboard/host/export/page");
    Set<String> slots = new TreeSet<>();
    Pattern.compile("\\{\\{([\\w.-]+)}}")
        .matcher(Files.readString(folder.resolve("page.html")))
        .results()
        .forEach(slot -> slots.add(slot.group(1)));
    slots.removeAll(Set.of("lang", "title", "id", "rules", "first", "data", "engine"));
    assertThat(slots).isEqualTo(read(folder.resolve("Messages.properties")).stringPropertyNames());
  }

  private static List<String> compare(Properties english, Properties translated) {
    List<String> faults = new ArrayList<>();
    for (String key : new TreeSet<>(english.stringPropertyNames())) {
      String pattern = translated.getProperty(key);
      if (pattern == null) {
        faults.add(key + " is missing");
      } else if (!placeholders(pattern).equals(placeholders(english.getProperty(key)))) {
        faults.add(
            key
                + " has "
                + placeholders(pattern)
                + ", not "
                + placeholders(english.getProperty(key)));
      } else if (pattern.replace("{", "").length() != pattern.replace("}", "").length()) {
        faults.add(key + " has unbalanced braces");
      }
    }
    for (String key : translated.stringPropertyNames()) {
      // A language may add its own grammatical forms of a name.
      if (!english.containsKey(key) && !key.startsWith("seat.") && !key.startsWith("piece.")) {
        faults.add(key + " is not an English key");
      }
    }
    return faults;
  }

  private static Set<String> placeholders(String pattern) {
    Set<String> names = new TreeSet<>();
    for (Matcher found = PLACEHOLDER.matcher(pattern); found.find(); ) {
      names.add(found.group(1) != null ? found.group(1) : found.group(2));
    }
    return names;
  }

  /** A bundle is a properties file named after a class. */
  private static List<Path> bundles() throws IOException {
    List<Path> modules = new ArrayList<>(List.of(Path.of("../rules-api"), Path.of("../host")));
    try (Stream<Path> plugins = Files.list(Path.of("../plugins"))) {
      plugins.filter(plugin -> Files.isDirectory(plugin.resolve("src"))).forEach(modules::add);
    }
    List<Path> bundles = new ArrayList<>();
    for (Path module : modules) {
      try (Stream<Path> files = Files.walk(module.resolve("src/main/resources"))) {
        files
            .filter(file -> file.getFileName().toString().matches("[A-Z][A-Za-z0-9]*\\.properties"))
            .forEach(bundles::add);
      }
    }
    assertThat(bundles).hasSizeGreaterThan(modules.size());
    return bundles;
  }

  private static Properties read(Path file) throws IOException {
    Properties properties = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      properties.load(reader);
    }
    return properties;
  }
}
