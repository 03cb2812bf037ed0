package org.whyboard.host.page;

import com.google.gson.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Homework;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;

/**
 * Works the first tab of a {@link PupilPage} in a pupil's place, for a page that is to be stored.
 * Unlike a pupil it can return to any moment, and it gets a screen only when it asks for one. No
 * time passes, and the rules run on the caller's thread.
 */
public final class PageDriver {
  /** A search asks once in 64 positions, so one action may look at some 130,000. */
  private static final int CHECKS_PER_ACTION = 2000;

  private final Job job;
  private final InstantScheduler scheduler = new InstantScheduler(new Allowance());
  private final Pictures pictures = new Pictures();
  private final StudyTab tab;
  private int checksLeft;

  /** Opens the page at a ply of the first record. The records stay as they are. */
  public PageDriver(
      List<GameRecord> records, String title, int ply, @Nullable GameLookup games, Job job) {
    this.job = job;
    tab = StudyTab.of(records, title, new StudyPlace(0, ply, false), games, scheduler);
    finish();
  }

  private void finish() {
    job.check();
    checksLeft = CHECKS_PER_ACTION;
    scheduler.runWork();
  }

  /** Takes the action of a button, a choice or a list. */
  public void act(String action) {
    String[] words = action.split(" ", 2);
    tab.act(words[0], words.length > 1 ? words[1] : "");
    finish();
  }

  /** Goes back a slide as a pupil would who has done all the tasks of the chapter before. */
  public void backWhenDone() {
    tab.session.presenter().back();
    finish();
  }

  public void tap(Cell cell) {
    tab.handle("cell", cell);
    finish();
  }

  /** Returns what brings the page back to this moment. It leaves the homework alone. */
  public Runnable mark() {
    Runnable back = tab.session.mark();
    return () -> {
      back.run();
      finish();
    };
  }

  public Snapshot now() {
    return tab.session.now();
  }

  /** Returns null unless the page is a lesson's. */
  public @Nullable Homework homework() {
    return tab instanceof LessonTab lesson ? lesson.homework() : null;
  }

  /** Returns how far this moment is into the records, from 0 to 100. */
  public int percent() {
    return tab.percent();
  }

  /** Returns the screen without its lists, its sprites or anything about the pupil. */
  public JsonObject screen() {
    JsonObject screen = tab.screen(pictures).text("view", tab.view()).object();
    WithoutRules.trim(screen, now());
    return screen;
  }

  /** Returns what a stored page says by itself, in a lesson with so many tasks. */
  public static JsonObject words(int tasks) {
    return WithoutRules.words(tasks);
  }

  /** Returns the screen's {@code moves} and {@code chapters}. */
  public JsonObject lists() {
    JsonBuilder lists = new JsonBuilder().parts("moves", List.of());
    tab.list(now(), lists);
    return lists.object();
  }

  /** Returns what is drawn under a piece that is picked up, by the name of its cell. */
  public JsonObject held(Board board) {
    JsonBuilder marks = new JsonBuilder();
    board.cells().forEach(cell -> marks.text(cell.name(), pictures.held(board, cell)));
    return marks.object();
  }

  /** Returns the sprites that have been drawn for the first time since the last call. */
  public String definitions() {
    return pictures.definitions();
  }

  /** Ends a search after the same amount of work on any machine. */
  private final class Allowance implements Job {
    @Override
    public boolean isCancelled() {
      return job.isCancelled() || checksLeft-- <= 0;
    }

    @Override
    public boolean isBrief() {
      return true;
    }
  }
}
