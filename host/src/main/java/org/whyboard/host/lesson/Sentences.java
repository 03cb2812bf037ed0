package org.whyboard.host.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts an author's comment into sentences, to be shown one at a time. */
public final class Sentences {
  /** A full stop after a bare number or a single letter is a move number or an abbreviation. */
  private static final Pattern BREAK =
      Pattern.compile(
          "(?U)\\R\\s*\\R"
              + "|(?<=[.!?…](?:[\"'“”’»)]|\\s»)?)(?<!\\.\\.\\.)(?<!\\b\\p{L}\\.)\\s+(?![»)])");

  private static final Pattern MOVE_NUMBER = Pattern.compile("(?U)(^|.*[\\s(])[0-9]{1,4}\\.");
  private static final Pattern MOVE = Pattern.compile("[a-z]?[0-9]+[-x][a-z]?[0-9].*");
  private static final Pattern CONTINUES = Pattern.compile("\\p{Ll}(?![0-9]).*");

  private Sentences() {}

  public static List<String> of(String comment) {
    List<String> sentences = new ArrayList<>();
    for (String raw : BREAK.split(comment, -1)) {
      String part = TypedText.oneLine(raw);
      int last = sentences.size() - 1;
      if (last >= 0 && belongsTo(sentences.get(last), part)) {
        sentences.set(last, sentences.get(last) + " " + part);
      } else if (!part.isEmpty()) {
        sentences.add(part);
      }
    }
    return List.copyOf(sentences);
  }

  private static boolean belongsTo(String before, String part) {
    return CONTINUES.matcher(part).matches()
        || (MOVE.matcher(part).matches() && MOVE_NUMBER.matcher(before).matches());
  }
}
