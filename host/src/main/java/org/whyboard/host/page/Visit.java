package org.whyboard.host.page;

import static org.whyboard.host.text.Messages.PAGE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.Homework;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.State;

/** One pupil's time on a page: its tabs, which is in front, and all that is saved. */
final class Visit {
  private static final String STUDY = "study";
  private static final String PLAY = "play";
  private static final String WORK = "work";

  private final String title;
  private final @Nullable RecordReader reader;

  /** Null on a page that is only a board to play on. */
  private final @Nullable StudyTab study;

  private final PlayTab play;
  private final Homework homework;
  private String view;
  private String name;
  private int reached;

  Visit(
      List<GameRecord> records,
      String title,
      @Nullable GameLookup games,
      SavedVisit saved,
      long seed,
      Scheduler scheduler) {
    this.title = title;
    reader = games == null ? null : new RecordReader(games);
    GameRecord first = records.get(0);
    boolean bare = isOnlyABoard(records) && !LessonTab.suits(records);
    study = bare ? null : StudyTab.of(records, title, saved.place(), games, scheduler);
    State start = study == null ? first.start() : GameRecord.of(first.referee()).start();
    play = new PlayTab(start, this::here, seed, scheduler);
    homework =
        study instanceof LessonTab lesson
            ? lesson.homework()
            : Homework.following(play.session, Lesson.of(List.of(GameRecord.of(first.referee()))));
    homework.restore(saved.answers());
    List<PlayedGame> played = saved.games();
    if (reader != null && !played.isEmpty()) {
      play.resume(played, played.get(played.size() - 1).read(reader));
    }
    name = Achievement.tidy(saved.name());
    reached = Math.max(0, Math.min(100, saved.reached()));
    view = views().contains(saved.view()) ? saved.view() : views().get(0);
  }

  static boolean isOnlyABoard(List<GameRecord> records) {
    Node start = records.get(0).root();
    return records.size() == 1
        && start.next() == null
        && RecordWords.remarks(start).isEmpty()
        && start.shapes().isEmpty();
  }

  private List<String> views() {
    return study == null ? List.of(PLAY, WORK) : List.of(STUDY, PLAY, WORK);
  }

  /** Returns the tab whose board is shown. */
  Tab tab() {
    return study == null || view.equals(PLAY) ? play : study;
  }

  boolean isIdle() {
    return play.session.isIdle() && (study == null || study.session.isIdle());
  }

  void end() {
    play.session.computer().pause();
  }

  /** Returns the position that is being studied, unless the computer could give an answer away. */
  private @Nullable State here() {
    if (study == null) {
      return null;
    }
    Snapshot now = study.session.now();
    Presentation slides = now.presentation();
    boolean asking = slides != null && slides.isAsking();
    return asking || now.state().outcome() != null ? null : now.state();
  }

  void act(String verb, String argument) {
    if (verb.equals("view")) {
      view = views().contains(argument) ? argument : view;
    } else if (verb.equals("name")) {
      name = Achievement.tidy(argument);
    } else if (verb.equals("new")) {
      view = PLAY;
      play.act(verb, argument);
    } else if (verb.equals("chapter") && study != null) {
      view = STUDY;
      study.act(verb, argument);
    } else if (!view.equals(WORK)) {
      tab().act(verb, argument);
    }
  }

  /** Adds the tabs, the score and what is to be saved to a screen. */
  void describe(JsonBuilder screen) {
    reached = Math.max(reached, study != null ? study.percent() : play.isOver() ? 100 : 0);
    List<JsonBuilder> tabs = new ArrayList<>();
    for (String each : views()) {
      String kind = study != null && each.equals(STUDY) ? study.view() : each;
      tabs.add(
          new JsonBuilder()
              .words("label", PAGE.text("tab." + kind))
              .text("action", "view " + each)
              .flag("current", each.equals(view)));
    }
    Achievement work = new Achievement(name, homework, play.played(), reached);
    StudyPlace place = study == null ? new StudyPlace(0, 0, false) : study.place();
    SavedVisit saved = new SavedVisit(name, view, place, reached, homework.saved(), play.games());
    screen
        .text("view", view.equals(WORK) ? WORK : tab().view())
        .parts("tabs", tabs)
        .part("work", view.equals(WORK) ? work.inFull(title, reader) : work.summary())
        .text("save", saved.toString())
        .text("shortSave", saved.withoutGames().toString());
  }
}
