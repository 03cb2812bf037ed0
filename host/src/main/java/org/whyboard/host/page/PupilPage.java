package org.whyboard.host.page;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.scene.Timeline;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Seat;

/**
 * The whole of the pupils' page but its looks. It takes actions, such as {@code cell f4}, and
 * answers with screens in JSON. Actions take effect in order, each once the one before is done.
 */
public final class PupilPage {
  /** A pupil knows their own move, and would rather see the reply within a second. */
  private static final int OWN_MOVE_MILLIS = 700;

  private final List<GameRecord> records;
  private final String title;
  private final int ply;
  private final @Nullable GameLookup games;
  private final WatchedScheduler scheduler;
  private final Consumer<String> screens;
  private final Pictures pictures = new Pictures();
  private final Deque<String> actions = new ArrayDeque<>();
  private @Nullable Visit visit;
  private boolean moving = true;
  private long seed;
  private int acted;

  /** Whether the last screen is out of date, even if no board has changed. */
  private boolean owed;

  private boolean promised;
  private @Nullable Cell dropped;

  /** Makes the page of a set-up, which is JSON with the records' text, a title and a ply. */
  public PupilPage(
      JsonObject setup, GameLookup games, Scheduler scheduler, Consumer<String> screens) {
    this(
        new RecordReader(games)
            .read(setup.get("records").getAsString()).stream().map(Reading::require).toList(),
        setup.get("title").getAsString(),
        setup.get("ply").getAsInt(),
        games,
        scheduler,
        screens);
  }

  /**
   * Makes the page of some records, which it leaves as they are. It opens at a ply of the first.
   */
  public PupilPage(
      List<GameRecord> records,
      String title,
      int ply,
      @Nullable GameLookup games,
      Scheduler scheduler,
      Consumer<String> screens) {
    this.records = List.copyOf(records);
    this.title = title;
    this.ply = ply;
    this.games = games;
    this.scheduler = new WatchedScheduler(scheduler, this::proceed);
    this.screens = screens;
  }

  /** Returns whether a page shows records as slides to work through. It runs no rules. */
  public static boolean isLesson(List<GameRecord> records) {
    return LessonTab.suits(records);
  }

  /** Returns whether records that are no lesson have nothing to show but a board to play on. */
  public static boolean isOnlyABoard(List<GameRecord> records) {
    return Visit.isOnlyABoard(records);
  }

  public void act(String action) {
    actions.add(action);
    proceed();
  }

  /** Returns the session behind the board that is shown, once the page has been started. */
  Session session() {
    return Objects.requireNonNull(visit).tab().session;
  }

  private void proceed() {
    while (visit == null || visit.isIdle()) {
      if (visit != null
          && (owed || visit.tab().hasChanged() || (promised && !scheduler.isBusy()))) {
        send(visit);
      }
      String action = actions.poll();
      if (action == null) {
        return;
      }
      String[] words = action.split(" ", 2);
      perform(words[0], words.length > 1 ? words[1] : "");
      acted++;
      owed = true;
    }
  }

  private void perform(String verb, String argument) {
    dropped = null;
    if (verb.equals("motion")) {
      moving = !argument.equals("off");
    } else if (verb.equals("start")) {
      String[] words = argument.split(" ", 2);
      seed = words[0].hashCode();
      begin(SavedVisit.read(words.length > 1 ? words[1] : "", SavedVisit.none(ply)));
    } else if (verb.equals("restart")) {
      begin(SavedVisit.none(ply));
    } else if (visit != null) {
      perform(visit, verb, argument);
    }
  }

  private void perform(Visit now, String verb, String argument) {
    Tab tab = now.tab();
    switch (verb) {
      case "cell", "lift", "drop" -> {
        for (Cell cell : tab.session.now().referee().board().cells()) {
          if (cell.name().equals(argument)) {
            dropped = verb.equals("drop") ? cell : null;
            tab.handle(verb, cell);
          }
        }
      }
      case "put-back" -> tab.session.input().putBack();
      case "turn" -> tab.session.turnBoard();
      default -> now.act(verb, argument);
    }
  }

  private void begin(SavedVisit saved) {
    if (visit != null) {
      visit.end();
    }
    visit = new Visit(records, title, games, saved, seed++, scheduler);
  }

  private void send(Visit now) {
    Tab tab = now.tab();
    Snapshot arrival = tab.takeArrival();
    JsonBuilder screen = tab.screen(pictures).number("acted", acted);
    tab.list(tab.session.now(), screen);
    Timeline timeline = arrival == null || !moving ? null : Scenes.motion(arrival, dropped);
    if (timeline != null && timeline.millis() > 0) {
      screen.part("animation", animate(tab.session, timeline));
    }
    now.describe(screen);
    dropped = null;
    owed = false;
    promised = scheduler.isBusy();
    screens.accept(
        screen.flag("pending", promised).text("defs", pictures.definitions()).toString());
  }

  /** The computer's move waits for the end of it. */
  private JsonBuilder animate(Session session, Timeline timeline) {
    Snapshot now = session.now();
    Seat mover = now.node().seat();
    int millis = timeline.millis();
    if (now.awaitsComputer()) {
      boolean own = mover != null && !now.computerSeats().contains(mover);
      millis = own ? Math.min(millis, OWN_MOVE_MILLIS) : millis;
      scheduler.after(millis, session.computer().hold());
    }
    return pictures.animation(timeline, millis, now.viewpoint());
  }
}
