package org.whyboard.host.homework;

import java.util.ArrayList;
import java.util.List;

/**
 * What a pupil has given for one task.
 *
 * @param tries the different answers or lines, oldest first, as {@link Tries} writes them
 * @param shown how often the answer, or a move of it, was given in the pupil's place
 * @param right whether the last try is right. A hand-in never holds this.
 */
record TaskWork(List<String> tries, int hints, int shown, boolean right) {
  static final TaskWork NONE = new TaskWork(List.of(), 0, 0, false);
  static final int MOST_TRIES = 40;

  Result result() {
    if (shown > 0) {
      return Result.SHOWN;
    } else if (right) {
      return tries.size() == 1 && hints == 0 ? Result.RIGHT : Result.HELPED;
    }
    return tries.isEmpty() && hints == 0 ? Result.NONE : Result.WRONG;
  }

  TaskWork answering(String answer, boolean isRight) {
    return tries.contains(answer) ? this : plus(new ArrayList<>(tries), answer, isRight);
  }

  /** A line that goes on from an earlier one is the same try. */
  TaskWork playing(String line, boolean solves) {
    if (line.isEmpty() || tries.stream().anyMatch(known -> known.startsWith(line))) {
      return this;
    }
    List<String> others = new ArrayList<>(tries);
    others.removeIf(line::startsWith);
    return plus(others, line, solves);
  }

  private TaskWork plus(List<String> others, String latest, boolean isRight) {
    others.add(latest);
    return new TaskWork(others, hints, shown, isRight).keeping(MOST_TRIES);
  }

  TaskWork hinted() {
    return new TaskWork(tries, hints + 1, shown, right);
  }

  TaskWork told() {
    return new TaskWork(tries, hints, shown + 1, right);
  }

  /** Forgets all but the latest tries. With two or more, the result stays the same. */
  TaskWork keeping(int most) {
    List<String> latest = tries.subList(Math.max(0, tries.size() - most), tries.size());
    return new TaskWork(List.copyOf(latest), hints, shown, right);
  }
}
