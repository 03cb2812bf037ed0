package org.whyboard.host.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Scheduler;

/** A tab that shows what the teacher exported. It has copies, which a pupil's moves may change. */
abstract class StudyTab extends Tab {
  final List<GameRecord> records;

  StudyTab(List<GameRecord> originals, Scheduler scheduler) {
    super(scheduler);
    records = originals.stream().map(GameRecord::copy).toList();
  }

  /** Opens records as a lesson if they are one, and else as games. */
  static StudyTab of(
      List<GameRecord> records,
      String title,
      StudyPlace place,
      @Nullable GameLookup games,
      Scheduler scheduler) {
    return LessonTab.suits(records)
        ? new LessonTab(records, title, place, games, scheduler)
        : new GameTab(records, title, place, scheduler);
  }

  abstract StudyPlace place();

  /** Returns how far the pupil is, from 0 to 100. */
  int percent() {
    return place().percent(records);
  }

  /** Returns the chapters to choose from, or none if there is only one. */
  final List<JsonBuilder> chapters(IntPredicate done) {
    List<JsonBuilder> chapters = new ArrayList<>();
    for (int i = 0; records.size() > 1 && i < records.size(); i++) {
      chapters.add(
          new JsonBuilder()
              .words("label", new Chapter(records.get(i)).name(i))
              .text("action", "chapter " + i)
              .flag("current", i == session.now().chapter())
              .flag("done", done.test(i)));
    }
    return chapters;
  }
}
