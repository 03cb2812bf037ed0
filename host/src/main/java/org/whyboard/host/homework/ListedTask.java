package org.whyboard.host.homework;

import java.util.List;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.text.Language;

/**
 * A task as the cover of a hand-in lists it, which gives nothing away.
 *
 * @param checksum stands for its rules, its position and what is asked
 * @param label what it is called in the pupil's language
 */
public record ListedTask(String id, String checksum, String label) {
  static ListedTask of(Task task) {
    return new ListedTask(task.id(), task.checksum(), Language.say(task.label()));
  }

  /** Returns the tasks on a cover, without any that cannot be read. */
  public static List<ListedTask> on(GameRecord cover) {
    return cover.root().notes().commands(HandInFormat.LISTED).stream()
        .map(written -> HandInFormat.plain(written).split(" ", 3))
        .filter(words -> words.length == 3)
        .map(words -> new ListedTask(words[0], words[1], words[2]))
        .toList();
  }

  /** Returns what stands for a whole list, in any language. */
  public static String checksum(List<ListedTask> tasks) {
    return Task.checksum(tasks.stream().map(task -> task.id + " " + task.checksum).toList());
  }

  String written() {
    return id + " " + checksum + " " + label;
  }
}
