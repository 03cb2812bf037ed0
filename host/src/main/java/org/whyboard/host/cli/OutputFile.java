package org.whyboard.host.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Limits;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.store.FileNames;
import org.whyboard.rules.InputException;

/** The file that {@code -o} names, which is never the one being read. */
record OutputFile(Path path, Call call) {
  /** Returns null if there is no {@code -o}, and throws an InputException if it names the input. */
  static @Nullable OutputFile of(Call call, @Nullable Path input) {
    String name = call.value(Flag.OUTPUT);
    if (name == null) {
      return null;
    }
    // Drawing needs no display, and must not fail over one that is set but out of reach.
    System.getProperties().putIfAbsent("java.awt.headless", "true");
    Path path = call.path(name);
    if (input != null && Files.exists(input) && FileNames.isSameFile(input, path)) {
      throw call.command().error("output.same-file", path);
    }
    return new OutputFile(path, call);
  }

  /** Returns which of some endings its name has. */
  Optional<String> ending(List<String> endings) {
    String name = path.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.htm$", ".html");
    return endings.stream().filter(name::endsWith).findFirst();
  }

  /** Writes it whole or not at all, and throws an {@link InputException} if it cannot. */
  void write(AtomicFile.Content content) {
    try {
      AtomicFile.write(path, content);
      if (ending(List.of(".pdn")).isPresent() && Files.size(path) > Limits.BYTES) {
        call.terminal().complain(call.command().text("output.too-large", path, Limits.MEGABYTES));
      }
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
  }

  /** Writes the next record of a file or, with none, its text as it was written. */
  static void copy(OutputStream out, RecordText text, @Nullable GameRecord record)
      throws IOException {
    String written = record == null ? text.text().strip() + "\n" : RecordWriter.write(record);
    out.write(((text.number() > 1 ? "\n" : "") + written).getBytes(StandardCharsets.UTF_8));
  }
}
