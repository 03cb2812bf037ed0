package org.whyboard.host.export;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.testing.TestGames;

/** An exported page, as a curious pupil could take it apart. */
public record UnpackedPage(String html, String data) {
  public static UnpackedPage of(byte[] file) throws IOException {
    String html = new String(file, StandardCharsets.UTF_8);
    byte[] packed = Base64.getDecoder().decode(script(html, "data"));
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return new UnpackedPage(html, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  public static UnpackedPage of(Path file) throws IOException {
    return of(Files.readAllBytes(file));
  }

  static UnpackedPage of(List<GameRecord> records) throws IOException {
    return of(WebPage.of(records, 0, TestGames.games()).html());
  }

  private static String script(String html, String id) {
    int start = html.indexOf('>', html.indexOf("<script id=\"" + id + "\"")) + 1;
    return html.substring(start, html.indexOf("</script>", start));
  }

  public boolean hasEngine() {
    return !script(html, "engine").isEmpty();
  }

  public JsonObject first() {
    return JsonParser.parseString(script(html, "first")).getAsJsonObject();
  }

  public JsonObject setup() {
    return JsonParser.parseString(data).getAsJsonObject();
  }

  public String records() {
    return setup().get("records").getAsString();
  }

  /** Returns all the text in the file, but the engine's. */
  public String everything() {
    return html.replace(script(html, "engine"), "") + data;
  }
}
