package org.whyboard.host.marking;

import java.util.List;
import java.util.Map;
import org.whyboard.host.homework.ListedTask;
import org.whyboard.host.marking.MarkingRow.Source;

/**
 * One pupil's answers as they were read, before they are compared with the class's.
 *
 * @param source its first record
 * @param origin its file's name, and which of that file's hand-ins it is if there are several
 * @param lesson the checksum of the list of tasks, as its tags give it
 * @param pupil the name, or ""
 * @param answers by their tasks' ids
 */
record HandIn(
    Source source,
    String origin,
    String lesson,
    String title,
    String pupil,
    List<ListedTask> tasks,
    Map<String, MarkedAnswer> answers,
    List<String> problems) {

  /** Returns whether its list of tasks is still the one that the page wrote. */
  boolean hasWholeList() {
    return ListedTask.checksum(tasks).equals(lesson);
  }
}
