package org.whyboard.host.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.TestGames;

class WebPageTest {
  private static final String WORDS = Samples.HOSTILE + " {{engine}} {{include page.css}} a\u2028b";

  private static WebPage page(GameRecord record) throws IOException {
    return WebPage.of(List.of(record), 0, TestGames.games());
  }

  private static GameRecord saying(String words) {
    GameRecord record = Samples.played("outwit", 2);
    record.root().setComment(words);
    record.setTag("Event", words);
    record.setTag("Light", words);
    return record;
  }

  private static long count(String pattern, String html) {
    return Pattern.compile(pattern).matcher(html).results().count();
  }

  @Test
  void peoplesWordsStayText() throws IOException {
    UnpackedPage plain = UnpackedPage.of(page(saying("Plain")).html());
    UnpackedPage page = UnpackedPage.of(page(saying(WORDS)).html());

    assertThat(count("<", page.html())).isEqualTo(count("<", plain.html()));
    assertThat(page.html().length() - plain.html().length()).isLessThan(3000);
    assertThat(page.first().getAsJsonArray("comment").get(0).getAsString()).isEqualTo(WORDS);
    assertThat(page.setup().get("title").getAsString()).isEqualTo(WORDS);
    GameRecord readBack = Samples.read(page.records()).get(0);
    assertThat(List.of(readBack.root().comment(), readBack.tag("Light"))).containsOnly(WORDS);
  }

  @Test
  void everySlotIsFilledAndTheRulesAreThereInWords() throws IOException {
    String html = UnpackedPage.of(page(saying("Plain")).html()).html();

    assertThat(html).contains("<h3>Outwit</h3>", "<h4>Published rules</h4>");
    assertThat(html).doesNotContainPattern("\\{\\{[\\w. -]+}}|(>|=\")\\{[\\w.-]+}");
  }

  @Test
  void theSameRecordsMakeTheSameBytesAnywhere() throws IOException {
    TimeZone zone = TimeZone.getDefault();
    WebPage first = WebPage.of(Samples.read(Samples.LESSON), 0, TestGames.games());
    byte[] zip = first.scorm();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("GMT+13:45"));
      WebPage second = WebPage.of(Samples.read(Samples.LESSON), 0, TestGames.games());
      assertThat(second.html()).isEqualTo(first.html());
      assertThat(second.scorm()).isEqualTo(zip);
    } finally {
      TimeZone.setDefault(zone);
    }
  }

  @Test
  void aPageThatIsTooLargeIsMadeAndRemarkedOn() throws IOException {
    byte[] noise = new byte[700_000];
    new Random(1).nextBytes(noise);
    GameRecord record = Samples.played("outwit", 2);
    assertThat(page(record).remarks()).isEmpty();
    record.at(2).setComment(Base64.getMimeEncoder().encodeToString(noise));

    WebPage page = page(record);
    assertThat(page.html()).hasSizeGreaterThan(WebPage.USUAL_BYTES);
    assertThat(page.remarks()).singleElement().asString().contains("more than the usual");
  }

  @Test
  void thePackageHoldsTheSamePageAndAManifestThatLaunchesIt() throws Exception {
    WebPage page = page(saying(WORDS + "é".repeat(200)));
    Map<String, byte[]> files = new LinkedHashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(page.scorm()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), zip.readAllBytes());
      }
    }
    Element manifest =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(files.get("imsmanifest.xml")))
            .getDocumentElement();
    Element resource = first(manifest, "resource");

    assertThat(files).hasSize(2);
    assertThat(files.get(resource.getAttribute("href"))).isEqualTo(page.html());
    assertThat(resource.getAttribute("adlcp:scormtype")).isEqualTo("sco");
    assertThat(first(manifest, "item").getAttribute("identifierref"))
        .isEqualTo(resource.getAttribute("identifier"));
    assertThat(first(manifest, "schemaversion").getTextContent()).isEqualTo("1.2");
    assertThat(first(manifest, "title").getTextContent()).startsWith(WORDS).hasSize(200);
  }

  private static Element first(Element manifest, String name) {
    return (Element) manifest.getElementsByTagName(name).item(0);
  }
}
