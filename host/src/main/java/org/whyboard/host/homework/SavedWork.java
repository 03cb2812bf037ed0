package org.whyboard.host.homework;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whyboard.rules.InputException;

/**
 * A pupil's work as one line: the lesson's checksum, and {@code ;ID:RIGHT:HINTS:SHOWN:TRY,TRY} for
 * each task that has been begun. It holds verdicts, so that carrying on needs no search.
 */
final class SavedWork {
  /** A learning platform keeps 4,096 characters for a page, which has a little more to save. */
  private static final int ROOM = 3000;

  private static final Pattern ENTRY =
      Pattern.compile("([0-9.]+):([01]):([0-9]{1,4}):([0-9]{1,4}):(.*)");

  private SavedWork() {}

  /** If the line would be too long, the oldest wrong tries go. No result changes by that. */
  static String write(List<Task> tasks, Function<Task, TaskWork> works) {
    String line = write(tasks, works, TaskWork.MOST_TRIES);
    for (int most = TaskWork.MOST_TRIES / 2; line.length() > ROOM && most >= 2; most /= 2) {
      line = write(tasks, works, most);
    }
    return line;
  }

  private static String write(List<Task> tasks, Function<Task, TaskWork> works, int mostTries) {
    StringJoiner line = new StringJoiner(";").add(checksum(tasks));
    for (Task task : tasks) {
      TaskWork work = works.apply(task).keeping(mostTries);
      if (work.result() != Result.NONE) {
        String counts = (work.right() ? 1 : 0) + ":" + work.hints() + ":" + work.shown();
        line.add(task.id() + ":" + counts + ":" + String.join(",", work.tries()));
      }
    }
    return line.toString();
  }

  /** A puzzle's lines depend on the order in which its rules list the moves. */
  private static String checksum(List<Task> tasks) {
    return Task.checksum(
        tasks.stream()
            .map(
                task -> task.id() + task.checksum() + (task.isPuzzle() ? task.state().moves() : ""))
            .toList());
  }

  static Map<Task, TaskWork> read(List<Task> tasks, String saved) {
    Map<Task, TaskWork> works = new HashMap<>();
    List<String> entries = List.of(saved.strip().split(";", -1));
    if (entries.get(0).equals(checksum(tasks))) {
      for (String entry : entries) {
        Matcher parts = ENTRY.matcher(entry);
        for (Task task : parts.matches() ? tasks : List.<Task>of()) {
          if (task.id().equals(parts.group(1))) {
            works.put(task, read(task, parts));
          }
        }
      }
    }
    return works;
  }

  private static TaskWork read(Task task, Matcher parts) {
    String words = parts.group(5);
    List<String> tries = words.isEmpty() ? List.of() : List.of(words.split(",", -1));
    try {
      for (String word : tries) {
        if (task.isPuzzle()) {
          Tries.line(task.state(), word);
        } else {
          Tries.answer(task.question(), word);
        }
      }
    } catch (InputException damaged) {
      return TaskWork.NONE;
    }
    boolean right = parts.group(2).equals("1") && !tries.isEmpty();
    return new TaskWork(
            tries, Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4)), right)
        .keeping(TaskWork.MOST_TRIES);
  }
}
