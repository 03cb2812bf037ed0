package org.whyboard.host.lesson;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;

/** The records of one file, read as chapters. Any records will do, even a single plain game. */
public record Lesson(List<Chapter> chapters) {
  /** The tag that holds a lesson's title. */
  public static final String TAG = "Lesson";

  public Lesson {
    chapters = List.copyOf(chapters);
  }

  public static Lesson of(List<GameRecord> records) {
    return new Lesson(records.stream().map(Chapter::new).toList());
  }

  /** Returns whether a record with these tags was written as a chapter or a puzzle. */
  public static boolean isChapter(Map<String, String> tags) {
    return Tags.find(tags, TAG) != null || Tags.find(tags, Chapter.GOAL) != null;
  }

  /** Returns the lesson's title, or else the first chapter's, or else "". */
  public String title() {
    return Stream.concat(
            chapters.stream().map(chapter -> chapter.tag(TAG)),
            chapters.stream().map(Chapter::title))
        .filter(title -> !title.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** Returns the sum of the chapters' timings: 0 if none has one. */
  public int minutes() {
    return chapters.stream().mapToInt(Chapter::minutes).sum();
  }

  public List<String> aims() {
    return chapters.stream().flatMap(chapter -> chapter.aims().stream()).distinct().toList();
  }
}
