package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Homework;
import org.whyboard.host.homework.Result;
import org.whyboard.host.homework.Task;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.text.Language;

/**
 * What a pupil has to show: the score, and the record to hand in.
 *
 * @param reached how far the pupil has been, from 0 to 100, which counts where nothing is asked
 */
record Achievement(String name, Homework homework, List<PlayedGame> games, int reached) {
  private static final int LONGEST_NAME = 60;

  /** Returns a name as somebody typed it, on one line and of a length that a table can hold. */
  static String tidy(String typed) {
    StringBuilder name = new StringBuilder();
    typed
        .codePoints()
        .limit(LONGEST_NAME)
        .forEach(point -> name.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
    return name.toString();
  }

  JsonBuilder summary() {
    List<Result> results = homework.tasks().stream().map(homework::result).toList();
    int total = results.size();
    int done = (int) results.stream().filter(Result::isDone).count();
    // A second try at yes or no is always right, so the score counts first answers.
    int right = (int) results.stream().filter(result -> result == Result.RIGHT).count();
    int progress = total == 0 ? reached : 100 * done / total;
    String played = PAGE.say("work.games", games.size());
    String tasks = PAGE.say("work.tasks", done, total, right);
    return new JsonBuilder()
        .text("name", name)
        .number("total", total)
        .number("done", done)
        .number("right", right)
        .number("games", games.size())
        .flag("finished", progress == 100)
        .number("progress", progress)
        .text("summary", total == 0 ? played : games.isEmpty() ? tasks : tasks + " " + played);
  }

  /** Adds the tasks and the record to the summary. It runs the rules. */
  JsonBuilder inFull(String title, @Nullable RecordReader reader) {
    List<JsonBuilder> tasks = new ArrayList<>();
    for (Task task : homework.tasks()) {
      Result result = homework.result(task);
      tasks.add(
          new JsonBuilder()
              .text("label", task.id() + " " + Language.say(task.label()))
              .text("result", result.id())
              .flag("right", result.isRight())
              .flag("done", result.isDone())
              .words("text", result.text())
              .text("action", "chapter " + task.chapter()));
    }
    List<GameRecord> records = new ArrayList<>();
    for (PlayedGame game : games) {
      GameRecord record = reader == null ? null : game.read(reader);
      if (record != null) {
        game.name(record, name.strip());
        records.add(record);
      }
    }
    String file = name.isBlank() ? title : name.strip() + " - " + title;
    return summary()
        .parts("tasks", tasks)
        .text("file", tidy(file).replaceAll("[\\\\/:*?\"<>|]", "").strip() + ".pdn")
        .text("record", homework.handIn(name.strip(), title, records));
  }
}
