package org.whyboard.host.export;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.PluginExecutor;

/**
 * What a teacher has chosen for a printout.
 *
 * @param detail how much is said about each move, or null to leave that to the lesson
 */
public record PrintOptions(Paper paper, @Nullable Detail detail, QuestionSource questions) {
  public static PrintOptions on(Paper paper) {
    return new PrintOptions(paper, null, QuestionSource.Own.USUAL);
  }

  /** Works out which steps of some records' moves are said. It runs the rules. */
  Narration narration(List<GameRecord> records) {
    return PluginExecutor.call(
        records.get(0).referee().game(), job -> Narration.of(Lesson.of(records), detail, job));
  }
}
