package org.whyboard.host.play;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.record.Tags;

/** What records are called. */
public final class Titles {
  private static final int LONGEST = 100;

  private Titles() {}

  /** Returns a record's title on one line, or with {@code ofLesson} its lesson's, or nothing. */
  public static String of(Map<String, String> tags, boolean ofLesson) {
    String lesson = ofLesson ? tidy(Tags.find(tags, Lesson.TAG)) : "";
    return lesson.isEmpty() ? tidy(Tags.find(tags, Tags.EVENT)) : lesson;
  }

  private static String tidy(@Nullable String tag) {
    String title = tag == null ? "" : tag.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    if (title.equals("?")) { // How other programs write that nobody knows.
      return "";
    }
    return title.codePointCount(0, title.length()) <= LONGEST
        ? title
        : title.substring(0, title.offsetByCodePoints(0, LONGEST)) + "…";
  }
}
