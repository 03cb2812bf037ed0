package org.whyboard.host.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares records as text, apart from what a writer is free to choose. */
final class RecordWords {
  private static final Pattern WORD = Pattern.compile("[(){}\\[\\]]|[^\\s(){}\\[\\]]+");

  private RecordWords() {}

  static List<String> records(String file) {
    return List.of(file.replaceAll("(?m)^%.*\\R", "").split("\\R\\R(?=\\[\\w+ \")"));
  }

  static void assertKept(String before, String after) {
    assertThat(tags(after)).containsAll(tags(before));
    assertThat(movetext(after)).containsExactlyElementsOf(movetext(before));
  }

  private static List<String> tags(String record) {
    return record.lines().filter(line -> line.matches("\\[\\w+ \".*")).toList();
  }

  /** Leaves out line breaks, move numbers and the stops of a capture between numbered squares. */
  private static List<String> movetext(String record) {
    String text =
        record
            .replaceAll("(?m)^\\[\\w+ \".*", "")
            .replaceAll("\\b\\d+\\.+\\s", "")
            .replaceAll("(?<=\\d)(x\\d+)+(?=x\\d)", "");
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }
}
