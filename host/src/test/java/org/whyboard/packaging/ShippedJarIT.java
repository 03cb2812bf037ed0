package org.whyboard.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the notices to what is in whyboard.jar, which is also all that the packaged module has. */
class ShippedJarIT {
  private static final Map<String, String> FILES = new TreeMap<>();
  private static List<String> credited;

  @BeforeAll
  static void readTheJar() throws IOException {
    try (ZipFile jar = new ZipFile(System.getProperty("whyboard.jar"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (!entry.isDirectory()) {
          byte[] bytes = jar.getInputStream(entry).readAllBytes();
          FILES.put(
              entry.getName().replaceFirst("^META-INF/versions/\\d+/", ""),
              new String(bytes, StandardCharsets.ISO_8859_1));
        }
      }
    }
    String notices = FILES.get("META-INF/THIRD-PARTY.txt");
    credited =
        Pattern.compile("\\((\\w+(?:/\\w+)+)\\)")
            .matcher(notices)
            .results()
            .map(found -> found.group(1) + "/")
            .toList();
  }

  @Test
  void everyFileOfAnotherProjectIsCredited() {
    assertThat(FILES.keySet())
        .filteredOn(name -> !name.startsWith("META-INF/") && !name.startsWith("org/whyboard/"))
        .isNotEmpty()
        .allMatch(name -> credited.stream().anyMatch(name::startsWith));
  }

  @Test
  void nothingIsCreditedThatIsNotShipped() {
    assertThat(credited)
        .isNotEmpty()
        .allMatch(folder -> FILES.keySet().stream().anyMatch(name -> name.startsWith(folder)));
  }

  @Test
  void fontsAndDataAreCreditedApartFromTheLibraryThatBringsThem() {
    assertThat(FILES.keySet())
        .filteredOn(name -> name.matches(".*\\.([ot]tf|woff2?|afm|icc)"))
        .isNotEmpty()
        .allMatch(name -> credited.contains(name.substring(0, name.lastIndexOf('/') + 1)));
  }

  @Test
  void theLicencesThatAreNamedAreThereInFullAndNoCopyleftOneIs() {
    StringBuilder texts = new StringBuilder();
    FILES.forEach((name, text) -> texts.append(name.matches(Packager.LICENCES) ? text : ""));

    assertThat(texts.toString())
        .contains(
            "Version 2.0, January 2004",
            "Zafar Khaja",
            "Copyright (c) 2004-2023 QOS.ch",
            "SIL OPEN FONT LICENSE Version 1.1",
            "The Inter Project Authors (",
            "with Reserved Font Name Liberation",
            "Bitstream Vera Fonts Copyright",
            "Arev Fonts Copyright",
            "UNICODE LICENSE V3")
        .doesNotContain("GENERAL PUBLIC LICENSE");
  }

  /** In a module, looking for a service that it does not declare throws an error. */
  @Test
  void onlyTheLibrariesThatModularJarKnowsOfLookForServices() {
    assertThat(FILES.keySet())
        .filteredOn(name -> FILES.get(name).contains("java/util/ServiceLoader"))
        .containsExactly(
            "com/formdev/flatlaf/FlatLaf.class",
            "org/apache/commons/logging/LogFactory.class",
            "org/slf4j/LoggerFactory.class");
  }
}
