package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Score;

/** One of the page's boards, with a session of its own, so that each keeps its place. */
abstract class Tab {
  final Session session;

  /** The latest news that changed the board, until a screen has shown it. */
  private @Nullable Snapshot arrival;

  private boolean changed;

  Tab(Scheduler scheduler) {
    session = new Session(scheduler);
    session.listen(
        now -> {
          changed = true;
          arrival = now.cause().replacesBoard() ? now : arrival;
        });
  }

  /** Returns "lesson", "game" or "play". */
  abstract String view();

  /** Adds its words and buttons to a screen. */
  abstract void describe(Snapshot now, JsonBuilder screen, Pictures pictures);

  /** Adds its moves and chapters, which are the only parts that grow with the record. */
  abstract void list(Snapshot now, JsonBuilder screen);

  /** Returns what it shows now, with empty lists. */
  final JsonBuilder screen(Pictures pictures) {
    JsonBuilder screen = new JsonBuilder();
    List.of("why", "comment", "moves", "chapters").forEach(list -> screen.parts(list, List.of()));
    describe(session.now(), screen, pictures);
    return screen.part("board", pictures.board(session.now()));
  }

  /** Takes any action but a gesture on the board. One that does not fit is ignored. */
  abstract void act(String verb, String argument);

  /** Takes a tap, or the start or the end of a drag. */
  void handle(String verb, Cell cell) {
    switch (verb) {
      case "lift" -> session.input().lift(cell);
      case "drop" -> session.input().drop(cell);
      default -> session.input().choose(cell);
    }
  }

  final boolean hasChanged() {
    return changed;
  }

  /** Notes that a screen is being made, and returns the news that it has to animate, if any. */
  final @Nullable Snapshot takeArrival() {
    Snapshot news = arrival;
    arrival = null;
    changed = false;
    return news;
  }

  static JsonBuilder status(Snapshot now, String details) {
    Headline headline = Headline.of(now);
    Referee referee = now.referee();
    List<Score> scores = now.scores();
    List<String> lines =
        new ArrayList<>(RecordWords.scores(referee, scores == null ? List.of() : scores));
    if (referee.moveLimit() > 0) {
      lines.add(PAGE.say("move-limit", now.state().ply(), referee.moveLimit()));
    }
    return new JsonBuilder()
        .texts("pictures", headline.seats().stream().map(seat -> Pictures.seat(now, seat)).toList())
        .words("title", headline.title())
        .text("details", details)
        .texts("score", lines);
  }

  static JsonBuilder button(String action, boolean enabled) {
    return button(action, action, enabled, false);
  }

  static JsonBuilder button(String action, String label, boolean enabled, boolean main) {
    return new JsonBuilder()
        .text("action", action)
        .words("label", PAGE.text("button." + label))
        .flag("enabled", enabled)
        .flag("main", main);
  }

  /** Returns the number in an action, or -1 if there is none. */
  static int number(String argument) {
    return argument.matches("[0-9]{1,9}") ? Integer.parseInt(argument) : -1;
  }
}
