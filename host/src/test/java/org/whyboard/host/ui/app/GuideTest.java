package org.whyboard.host.ui.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The teacher's guide quotes buttons and menus, and must follow when they are renamed. */
class GuideTest {
  private static final Path BUNDLES = Path.of("src/main/resources/org/whyboard/host/ui");

  private static Properties read(Path file) throws IOException {
    Properties words = new Properties();
    words.load(new StringReader(Files.readString(file)));
    return words;
  }

  @ParameterizedTest
  @CsvSource({"Messages, “(.+?)”", "Messages_de, „(.+?)“", "Messages_fr, «\\h(.+?)\\h»"})
  void everyLabelThatItQuotesIsInTheWindow(String bundle, String quotation) throws IOException {
    String name = bundle + ".properties";
    Set<String> labels = new HashSet<>();
    try (Stream<Path> files = Files.walk(BUNDLES)) {
      for (Path file : files.filter(each -> each.endsWith(name)).toList()) {
        read(file).values().forEach(label -> labels.add(label.toString().replaceAll("…$", "")));
      }
    }
    Properties app = read(BUNDLES.resolve("app").resolve(name));
    List<String> quoted =
        app.stringPropertyNames().stream()
            .filter(key -> key.startsWith("guide."))
            .flatMap(key -> Pattern.compile(quotation).matcher(app.getProperty(key)).results())
            .flatMap(found -> Stream.of(found.group(1).split(" › ")))
            .toList();
    assertThat(quoted)
        .hasSizeGreaterThan(25)
        .filteredOn(label -> !labels.contains(label))
        .isEmpty();
  }
}
