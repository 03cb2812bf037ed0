package org.whyboard.host.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.whyboard.host.text.Language;

/** What a command line printed and returned when run in this JVM, with no terminal. */
public record CliRun(int status, String out, String err) {
  public static CliRun of(Path dataDir, String... arguments) {
    List<String> all = new ArrayList<>(List.of("--data-dir", dataDir.toString(), "--lang", "en"));
    all.addAll(List.of(arguments));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Locale before = Language.current();
    try {
      Terminal terminal = new Terminal(out, err, InputStream.nullInputStream(), false);
      int status = new Cli(terminal).run(all.toArray(new String[0]));
      return new CliRun(
          status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    } finally {
      Language.choose(before);
    }
  }

  public List<String> lines() {
    return out.lines().toList();
  }

  public JsonElement json() {
    return JsonParser.parseString(out);
  }
}
