package org.whyboard.host.export;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Homework;
import org.whyboard.host.page.PageDriver;
import org.whyboard.host.play.Presenter;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Job;

/**
 * What a page has in place of an engine: the screens that the engine would have made, and which
 * action leads from which to which. {@code stored.js} looks them up.
 *
 * @param data all of them, as JSON
 * @param first the screen at which the page opens, as JSON
 */
record StoredScreens(String data, String first) {
  /**
   * Works through a game or a lesson. It runs the rules on the caller's thread, lets their faults
   * through, and keeps checking the job.
   *
   * @param ply the move of the first record's main line at which the page opens
   */
  static StoredScreens of(
      List<GameRecord> records, String title, int ply, @Nullable GameLookup games, Job job) {
    PageDriver page = new PageDriver(records, title, ply, games, job);
    StoredPool pool = new StoredPool();
    Homework homework = page.homework();
    StoredWalk walk =
        homework == null ? new StoredGame(page, pool) : new StoredLesson(page, homework, pool);
    JsonObject first = first(page);
    JsonObject data = new JsonObject();
    data.addProperty("start", walk.here());
    JsonArray chapters = new JsonArray();
    for (int i = 0; i < records.size(); i++) {
      chapters.add(chapter(walk, i));
    }
    walk.finish();
    JsonArray tasks = new JsonArray();
    if (homework != null) {
      homework.tasks().forEach(task -> tasks.add(task.chapter()));
    }
    data.add("chapters", chapters);
    data.add("names", first.get("chapters"));
    data.add("tasks", tasks);
    data.add("words", PageDriver.words(tasks.size()));
    data.addProperty("pause", Presenter.FLEETING_MILLIS);
    data.addProperty("edition", walk.stops.stream().map(stop -> stop.links).toList().hashCode());
    data.addProperty("defs", first.get("defs").getAsString() + page.definitions());
    StringJoiner stops = new StringJoiner(",", "[", "]");
    walk.stops.forEach(stop -> stops.add(stop.json(pool).toString()));
    String rest = data.toString().substring(1);
    return new StoredScreens(
        "{\"pool\":" + pool.entries() + ",\"stops\":" + stops + "," + rest, first.toString());
  }

  private static JsonObject first(PageDriver page) {
    JsonObject first = page.screen();
    page.lists().asMap().forEach(first::add);
    JsonObject work = new JsonObject();
    work.addProperty("name", "");
    work.addProperty("summary", "");
    first.add("work", work);
    first.add("tabs", new JsonArray());
    first.addProperty("defs", page.definitions());
    return first;
  }

  private static JsonObject chapter(StoredWalk walk, int index) {
    PageDriver page = walk.page;
    page.act("chapter " + index);
    JsonArray moves = page.lists().getAsJsonArray("moves");
    JsonObject chapter = new JsonObject();
    chapter.add("moves", moves);
    chapter.addProperty("held", walk.pool.add(page.held(page.now().referee().board())));
    chapter.addProperty("start", walk.here());
    JsonArray listed = new JsonArray();
    walk.chapter(moves.size()).forEach(listed::add);
    chapter.add("listed", listed);
    return chapter;
  }
}
