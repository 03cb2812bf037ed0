package org.whyboard.host.homework;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Tags;

/** The tags and commands of a hand-in: a cover, a record for each task begun, and then games. */
public final class HandInFormat {
  /** On every record: the checksum of the list of tasks, which is the same in any language. */
  public static final String HAND_IN = "HandIn";

  /** On every record, if the pupil gave a name. */
  public static final String PUPIL = "Pupil";

  /** On the cover: how many records follow it. */
  public static final String RECORDS = "Records";

  /** On an answer: the task's id. */
  public static final String TASK = "Task";

  /** On the cover, for each task: its id, its checksum and its label. */
  static final String LISTED = "task";

  /** A puzzle's goal. The tag would make the pupil's line a solution, which has to hold. */
  static final String GOAL = "goal";

  /** The task is the question that follows the stored one. */
  static final String WHY = "why";

  static final String GIVEN = "given";
  static final String HINTS = "hints";
  static final String SHOWN = "shown";

  private HandInFormat() {}

  /** Returns the checksum of the lesson that a record was handed in for, or null if it was not. */
  public static @Nullable String lessonOf(Map<String, String> tags) {
    String value = Tags.find(tags, HAND_IN);
    // An older file may have its own use for this name.
    return value != null && value.strip().matches("[0-9a-f]{7}") ? value.strip() : null;
  }

  public static boolean isCover(Map<String, String> tags) {
    return lessonOf(tags) != null && Tags.find(tags, RECORDS) != null;
  }

  public static boolean isAnswer(Map<String, String> tags) {
    return lessonOf(tags) != null && Tags.find(tags, TASK) != null;
  }

  /** Undoes what a mail program or a word processor does to spaces and dashes. */
  static String plain(String written) {
    return written.replaceAll("[\\s\u00a0]+", " ").replaceAll("[\u2010-\u2015]", "-").strip();
  }
}
