package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.List;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Practice;
import org.whyboard.host.lesson.Syllabus;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Referee;

/** Makes new questions on the rules that some records are about. */
final class FreshExercises {
  private FreshExercises() {}

  /** Throws an {@link InputException} if the game has too few positions. */
  static List<Exercise> of(List<GameRecord> records, QuestionSource.Fresh fresh) {
    List<Exercise> found = upTo(records, fresh.count(), fresh.seed());
    if (found.size() < fresh.count()) {
      throw EXPORT.error("sheet.too-few", found.size(), fresh.count());
    }
    return found;
  }

  static List<Exercise> upTo(List<GameRecord> records, int count, long seed) {
    Referee referee = records.get(0).referee();
    // A plain game has no topic, so it gets questions on all the rules.
    Lesson lesson =
        Lesson.of(
            records.stream()
                .filter(
                    record ->
                        Lesson.isChapter(record.tags())
                            && record.referee().gameId().equals(referee.gameId()))
                .toList());
    // Two lessons on much the same rules must not share their first set.
    long mixed = seed + ((long) records.get(0).start().position().toString().hashCode() << 32);
    return PluginExecutor.call(
        referee.game(),
        job -> {
          Syllabus met = Syllabus.of(lesson, job);
          return Practice.fresh(referee, met.topics(), met::covers, count, mixed, job).stream()
              .map(Exercise::of)
              .toList();
        });
  }
}
