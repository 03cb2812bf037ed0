package org.whyboard.host.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Wraps a web page as a SCORM 1.2 package, for a learning platform. */
final class ScormPackage {
  private static final String PAGE = "index.html";

  /** The schema allows no longer title. */
  private static final int LONGEST_TITLE = 200;

  /** Any fixed local time, so that the same page always makes the same package. */
  private static final LocalDateTime WRITTEN = LocalDateTime.of(2000, 1, 1, 0, 0);

  private static final String MANIFEST =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <manifest identifier="whyboard-%1$s" version="1.0"
          xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
          xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
        <metadata>
          <schema>ADL SCORM</schema>
          <schemaversion>1.2</schemaversion>
        </metadata>
        <organizations default="lesson">
          <organization identifier="lesson">
            <title>%2$s</title>
            <item identifier="work" identifierref="page" isvisible="true">
              <title>%2$s</title>
            </item>
          </organization>
        </organizations>
        <resources>
          <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="%3$s">
            <file href="%3$s"/>
          </resource>
        </resources>
      </manifest>
      """;

  private ScormPackage() {}

  /** The id is letters and digits. */
  static byte[] zip(String id, String title, byte[] page) throws IOException {
    String shortened = title.substring(0, Math.min(title.length(), LONGEST_TITLE));
    String manifest = MANIFEST.formatted(id, Markup.escape(shortened), PAGE);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      add(zip, "imsmanifest.xml", manifest.getBytes(StandardCharsets.UTF_8));
      add(zip, PAGE, page);
    }
    return bytes.toByteArray();
  }

  private static void add(ZipOutputStream zip, String name, byte[] content) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(WRITTEN);
    zip.putNextEntry(entry);
    zip.write(content);
  }
}
