package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;

/** What records are called, and the facts that stand under their titles. */
final class Headings {
  private Headings() {}

  /** Returns the title of a lesson or a game, or else the name of the game that is played. */
  static String title(List<GameRecord> records) {
    String title = Lesson.of(records).title();
    return title.isEmpty() ? game(records.get(0).referee()) : title;
  }

  static String game(Referee referee) {
    return Language.say(referee.name());
  }

  /** Returns the line under the title of a worksheet or its key, by which the two are matched. */
  static String sheet(String kind, Referee referee, PrintOptions options) {
    List<String> facts = new ArrayList<>(List.of(EXPORT.say(kind)));
    facts.addAll(RecordWords.rules(referee));
    if (options.questions() instanceof QuestionSource.Fresh fresh) {
      facts.add(EXPORT.say("sheet.fresh", fresh.count(), Long.toString(fresh.seed())));
    }
    return String.join(" · ", facts);
  }

  static String chapter(List<GameRecord> records, int index) {
    return Language.say(new Chapter(records.get(index)).name(index));
  }

  /** Returns a chapter's aims and its puzzle's goal. */
  static List<String> tasks(GameRecord record) {
    Chapter chapter = new Chapter(record);
    List<String> tasks = new ArrayList<>();
    chapter.aims().forEach(aim -> tasks.add(EXPORT.say("aim", aim)));
    PluginExecutor.call(record.referee().game(), job -> Optional.ofNullable(chapter.goal()))
        .ifPresent(goal -> tasks.add(Language.say(goal.text())));
    return tasks;
  }
}
