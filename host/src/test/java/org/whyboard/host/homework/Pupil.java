package org.whyboard.host.homework;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.present.Voice;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.testing.TestScheduler;
import org.whyboard.rules.Cell;
import org.whyboard.rules.State;

/** Somebody who works through a lesson as on the pupils' page. */
public final class Pupil {
  /** 1.1 is f1, 1.2 the edge, 1.3 No, 1.4 the move g4-i4, and 2.1 a puzzle of two moves. */
  public static final String LESSON =
      """
      [Lesson "Stops"][Event "Sliding"][Variant "outwit"]
      {[%ask stop: It slides down. Where to?]}
      1. f4-f1 {[%ask legal g4-h4] [%ask move]} g4-i4 (1... e6-b3 {Too far down.}) *

      [Lesson "Stops"][Event "Home in two"][Variant "outwit"][FEN "light e4:l a5:l d6:d"]
      [Goal "enter-corner piece=e4 moves=2"]
      {[%hint Use an edge.]}
      1. e4-e10 {Up first.} d6-d1 2. e10-i10 *
      """;

  public final Homework homework;
  private final TestScheduler scheduler = new TestScheduler(Duration.ofMinutes(1));
  private final Session session = new Session(scheduler);
  private final String title;

  public Pupil(String lesson) {
    List<GameRecord> records = read(lesson);
    title = Lesson.of(records).title();
    homework = Homework.following(session, Lesson.of(records));
    session.presenter().setPuzzles();
    session.open(Document.named(title, records), records.get(0).root());
    session.presenter().present();
    now();
  }

  public static List<GameRecord> read(String text) {
    return new RecordReader(TestGames.games()).read(text).stream().map(Reading::require).toList();
  }

  /** Does all of {@link #LESSON} right first time. */
  public static Pupil perfect() {
    Pupil pupil = new Pupil(LESSON).at("1.1").tap("f1").at("1.2").choose("stop-edge");
    pupil.at("1.3").choose("no").at("1.4").tap("g4", "i4");
    return pupil.at("2.1").tap("e4", "e10").solve();
  }

  /** Gets a task of {@link #LESSON} each way: helped, shown, right, wrong, and not at all. */
  public static Pupil patchy() {
    Pupil pupil = new Pupil(LESSON).at("1.1").tap("f3").tap("f1").at("1.2").forward();
    return pupil.at("1.3").choose("no").at("1.4").tap("e6", "b3");
  }

  /** Lets every command take effect, and a puzzle reply. */
  Snapshot now() {
    scheduler.deliver();
    while (requireNonNull(session.now().presentation()).isFleeting()) {
      scheduler.tick();
    }
    return session.now();
  }

  Slide slide() {
    return requireNonNull(now().presentation()).slide();
  }

  @Nullable Task asking() {
    return homework.asking(now());
  }

  public Pupil forward() {
    session.presenter().forward();
    now();
    return this;
  }

  Pupil back() {
    session.presenter().back();
    now();
    return this;
  }

  Pupil command(UnaryOperator<Presentation> command) {
    session.presenter().command((slides, job) -> command.apply(slides));
    now();
    return this;
  }

  public Pupil chapter(int index) {
    session.presenter().openChapter(index);
    now();
    return this;
  }

  /** Goes on until a task is asked. */
  public Pupil at(String id) {
    for (int i = 0; i < 100 && !asks(id); i++) {
      forward();
    }
    assertThat(asks(id)).as("task %s is asked", id).isTrue();
    return this;
  }

  private boolean asks(String id) {
    Task task = asking();
    return task != null && task.id().equals(id);
  }

  public Pupil tap(String... cells) {
    for (String cell : cells) {
      session.input().choose(now().referee().board().cell(cell));
    }
    now();
    return this;
  }

  public Pupil choose(String id) {
    int index = slide().choices().stream().map(Answer.Choice::id).toList().indexOf(id);
    assertThat(index).as("the choice %s", id).isNotNegative();
    session.presenter().command((slides, job) -> slides.choose(index, job));
    now();
    return this;
  }

  /** Gives the right answer to what is being asked, or plays the puzzle out. */
  public Pupil solve() {
    Task task = requireNonNull(asking());
    if (!task.isPuzzle()) {
      return give(task.question().solution());
    }
    while (asking() != null) {
      Puzzle puzzle = new Puzzle(task.goal(), Job.PLAIN);
      give(
          new Answer.Played(
              puzzle.route(slide().state()).orElseThrow().line().moves().get(0).cells()));
    }
    return this;
  }

  private Pupil give(Answer answer) {
    if (answer instanceof Answer.Choice choice) {
      return choose(choice.id());
    } else if (answer instanceof Answer.Square square) {
      return tap(square.cell().name());
    }
    session.input().attempt(((Answer.Played) answer).path());
    now();
    return this;
  }

  /** Goes through the lesson, and solves a task at once with some likelihood. Else it guesses. */
  public Pupil works(Random random, double skill) {
    while (!requireNonNull(now().presentation()).hasEnded()) {
      Task task = asking();
      if (task == null || (task.isPuzzle() && homework.result(task) != Result.NONE)) {
        forward();
      } else if (random.nextDouble() < skill) {
        solve();
      } else if (random.nextInt(3) == 0) {
        forward();
      } else {
        guess(task, random);
      }
    }
    return this;
  }

  private void guess(Task task, Random random) {
    State state = slide().state();
    List<Cell> cells = state.referee().board().cells();
    Answer move = new Answer.Played(state.move(random.nextInt(state.moveCount())).cells());
    if (task.isPuzzle()) {
      give(move);
      if (asking() != null) {
        choose(slide().voice() == Voice.WRONG ? "restart" : "take-back").solve();
      }
      return;
    }
    List<Answer.Choice> choices = task.question().choices();
    give(
        switch (task.question().input()) {
          case SQUARE -> new Answer.Square(cells.get(random.nextInt(cells.size())));
          case CHOICE -> choices.get(random.nextInt(choices.size()));
          case MOVE -> move;
        });
    if (asking() == null && !homework.result(task).isDone()) {
      command(Presentation::returned);
    }
  }

  /** Returns the results' ids in the order of the tasks. */
  public List<String> results() {
    return homework.tasks().stream().map(task -> homework.result(task).id()).toList();
  }

  public String handIn(String name, GameRecord... games) {
    return homework.handIn(name, title, List.of(games));
  }
}
