package org.whyboard.host.lesson;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;

/** The records of one file, read as chapters. Any records will do, even a single plain game. */
public record Lesson(List<Chapter> chapters) {
  /** The tag that holds a lesson's title. */
  public static final String TAG = "Lesson";

  /** The tag that holds a lesson's {@link Detail}. */
  public static final String EXPLAIN = "Explain";

  /** The tag that lists the ids of the rules that the class has met in earlier lessons. */
  public static final String KNOWN = "Known";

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

  /** Returns whether the records were written to be taught from, and are not a game to play on. */
  public boolean isForTeaching() {
    return chapters.size() > 1 || isChapter(chapters.get(0).record().tags());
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

  /** Returns how much the author wants said about each move. */
  public Detail detail() {
    return chapters.stream()
        .flatMap(chapter -> Stream.ofNullable(Detail.of(chapter.tag(EXPLAIN))))
        .findFirst()
        .orElse(Detail.NEW);
  }

  /** Returns the ids of the rules that need no introduction. */
  public Set<String> known() {
    return chapters.stream()
        .flatMap(
            chapter -> Stream.of(chapter.tag(KNOWN).toLowerCase(Locale.ROOT).split("[\\s,;]+")))
        .filter(rule -> !rule.isEmpty())
        .collect(Collectors.toUnmodifiableSet());
  }

  /** Returns what the class is to remember, for the last slide. */
  public List<String> recap() {
    return chapters.stream()
        .flatMap(chapter -> chapter.said(LessonCommand.RECAP).stream())
        .toList();
  }

  public List<String> aims() {
    return chapters.stream().flatMap(chapter -> chapter.aims().stream()).distinct().toList();
  }
}
