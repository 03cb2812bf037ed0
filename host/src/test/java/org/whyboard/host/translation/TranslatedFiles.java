package org.whyboard.host.translation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;

/** A teacher's lesson with every kind of text, and translations to lay beside it. */
public final class TranslatedFiles {
  public static final String LESSON =
      """
      [Lesson "Stopping"]
      [Event "The edge"]
      [Variant "outwit"]
      [FEN "light e4:l g4:d"]
      [Light "Group one"]
      [Goal "win moves=2"]
      [Room "Upstairs"]

      {Look at
      the chip.

      Now think. [%csl Ge4] [%aim Stop well.] [%hint Go up.] [%note A secret.]
      [%discuss Why?] [%answer Because.] [%ask stop e4-e10: Where to?] [%ask legal e4-e5]}
      1. e4-e10 {[%lead-in First this.]} ({Or that.} 1. e4-e1) g4-a4
      2. e10-i10 {Home. [%recap Edges help.]} 1-0
      """;

  private TranslatedFiles() {}

  public static Path lesson(Path folder) throws IOException {
    return Files.writeString(folder.resolve("lesson.pdn"), LESSON);
  }

  /** Returns the text of a translation, given what becomes of each original. */
  public static String entries(Map<String, String> words) {
    return words.entrySet().stream()
        .map(entry -> new Passage("", entry.getKey()).key() + " = " + entry.getValue() + "\n")
        .collect(Collectors.joining());
  }

  public static void translate(Path folder, String language, Map<String, String> words)
      throws IOException {
    Files.writeString(folder.resolve("lesson_" + language + ".properties"), entries(words));
  }
}
