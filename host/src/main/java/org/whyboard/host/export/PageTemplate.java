package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT_PAGE;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** The files of the folder "page", and how things are put into the slots of its page.html. */
final class PageTemplate {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(include )?([\\w.-]+)}}");

  /** Whatever could end a script element, open a comment in it, or end a line of it. */
  private static final Pattern UNSAFE = Pattern.compile("[<>&\\u2028\\u2029]");

  /** Packing takes long enough to be felt at every tick in the dialog. */
  private static volatile @Nullable String engine;

  private PageTemplate() {}

  /**
   * Fills the slots in one pass, so that a slot's name in somebody's text is never filled in. One
   * that is not given holds a file or the page's own words.
   */
  static byte[] fill(Map<String, String> slots) throws IOException {
    StringBuilder page = new StringBuilder();
    Matcher slot = SLOT.matcher(resource("page.html"));
    while (slot.find()) {
      String name = slot.group(2);
      String value = slot.group(1) == null ? slots.get(name) : resource(name);
      slot.appendReplacement(page, "");
      page.append(value == null ? Markup.escape(EXPORT_PAGE.say(name)) : value);
    }
    return slot.appendTail(page).toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Returns the compiled rules, {@link #packed}. */
  static String engine() throws IOException {
    String known = engine;
    if (known == null) {
      known = packed(resource("engine.js"));
      engine = known;
    }
    return known;
  }

  /** Returns text gzipped and in base64. */
  static String packed(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** Returns the same JSON, safe inside a script element. */
  static String inScript(String json) {
    return UNSAFE.matcher(json).replaceAll(c -> "\\\\u%04x".formatted((int) c.group().charAt(0)));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = PageTemplate.class.getResourceAsStream("page/" + name)) {
      if (in == null) {
        throw new FileNotFoundException("page/" + name);
      }
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
