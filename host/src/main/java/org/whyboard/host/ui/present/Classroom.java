package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import javax.swing.JRootPane;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/**
 * The one show that a window has running, in place of its demonstration or on the whole screen. The
 * window's session follows the show from move to move and from chapter to chapter.
 */
public final class Classroom {
  private final Workbench workbench;
  private final List<Runnable> listeners = new ArrayList<>();
  private Supplier<List<Displays.Display>> connected = Displays::connected;
  private @Nullable Director director;
  private @Nullable Runnable uncover;
  private @Nullable Presentation presentation;
  private @Nullable Node followed;
  private List<GameRecord> records = List.of();
  private boolean cameFromWindow;
  private int loading;
  private boolean presentsOnceLoaded;

  private Classroom(Workbench workbench) {
    this.workbench = workbench;
    workbench.onDispose(workbench.session().listen(this::hear));
    workbench.onDispose(this::close);
  }

  /** Returns the classroom of a window, which all its features share. */
  public static Classroom of(Workbench workbench) {
    JRootPane root = workbench.frame().getRootPane();
    if (!(root.getClientProperty(Classroom.class) instanceof Classroom known)) {
      root.putClientProperty(Classroom.class, new Classroom(workbench));
      return of(workbench);
    }
    return known;
  }

  void useDisplays(Supplier<List<Displays.Display>> displays) {
    connected = displays;
  }

  List<Displays.Display> displays() {
    return connected.get();
  }

  /** Returns whether a class is watching, so that answers must stay out of the window. */
  public boolean isRunning() {
    return director != null;
  }

  /** Tells a listener whenever {@link #isRunning} may have changed. */
  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  /** Holds back a presentation until the result has been run, while chapters are being read. */
  public Runnable hold() {
    loading++;
    return () -> {
      if (--loading == 0 && presentsOnceLoaded) {
        presentsOnceLoaded = false;
        present();
      }
    };
  }

  /** Puts a node of any of the document's records on the board. Unsaved work stays unsaved. */
  public void turnTo(Node node) {
    Session session = workbench.session();
    Snapshot now = session.snapshot();
    if (now != null && now.record().equals(node.record()) && session.isIdle()) {
      session.goTo(node);
      return;
    }
    boolean dirty = session.isDirty();
    session.open(node.record(), node);
    if (dirty) {
      session.markDirty();
    }
  }

  /** Goes to the whole screen, with the running show or else from the move on the board. */
  public void present() {
    if (loading > 0) {
      presentsOnceLoaded = true;
    } else if (presentation == null) {
      workbench.session().whenIdle(this::fillScreen);
    }
  }

  private void fillScreen() {
    Snapshot now = workbench.session().snapshot();
    if (now == null || presentation != null) {
      return;
    }
    cameFromWindow = director != null;
    Director running = director == null ? tour(now.node()) : director;
    hide();
    Displays displays = Displays.choose(displays(), workbench.preferences().get(Displays.CHOSEN));
    Controls controls =
        new Controls(
            running, this::leave, () -> running.chalk.setBlank(false), () -> keep(running));
    presentation =
        new Presentation(running, displays, workbench.frame(), controls, () -> swap(displays));
  }

  private void swap(Displays displays) {
    workbench.preferences().set(Displays.CHOSEN, requireNonNull(displays.desk()).id());
    boolean back = cameFromWindow;
    hide();
    fillScreen();
    cameFromWindow = back;
  }

  /** An open puzzle stays on the stage, since the demonstration would show its solution. */
  private void leave() {
    Cue cue = director == null ? null : director.cue();
    Tour tour = cue == null ? null : cue.show().tour();
    if (director != null && (tour == null ? cameFromWindow : tour.isInPuzzle())) {
      cover(director);
    } else {
      close();
    }
  }

  /** Adds the idea that is being tried to the record, and goes on from its last move. */
  private void keep(Director running) {
    Cue cue = running.cue();
    Tour tour = cue == null ? null : cue.show().tour();
    if (cue == null || tour == null || cue.idea().isEmpty() || running.isBusy()) {
      return;
    }
    Deque<Node> line = new ArrayDeque<>(List.of(tour.node()));
    Runnable add = () -> cue.idea().forEach(state -> line.push(line.element().add(state)));
    workbench
        .session()
        .whenIdle(
            () -> {
              workbench.session().editor().change(Messages.text("idea.keep"), add);
              running.command(show -> show.jump(line.element()));
            });
  }

  /** Takes a presentation to the start of one of its chapters, and returns whether there is one. */
  public boolean presentChapter(GameRecord record) {
    if (presentation == null || director == null || !records.contains(record)) {
      return false;
    }
    director.command(show -> show.jump(record.root()));
    return true;
  }

  /** Runs the document in the window, from a node of one of its records. */
  public void run(Node from) {
    cover(tour(from));
  }

  /** Asks one question after another in the window. The source is made off the event thread. */
  void drill(Game game, Text title, Supplier<IntFunction<Question>> source) {
    Director fresh = direct();
    fresh.begin(game, cancel -> Show.of(Drill.of(source.get()), title));
    cover(fresh);
  }

  private Director tour(Node from) {
    Director fresh = direct();
    List<GameRecord> all = workbench.records();
    records = all.contains(from.record()) ? List.copyOf(all) : List.of(from.record());
    followed = from;
    Lesson lesson = Lesson.of(records);
    int chapter = records.indexOf(from.record());
    Text title = Text.verbatim(workbench.title());
    fresh.begin(
        from.record().referee().game(),
        cancel -> Show.of(Tour.at(new Script(lesson, cancel), chapter, from), title));
    fresh.watch(() -> follow(fresh.cue()));
    return fresh;
  }

  private Director direct() {
    close();
    Director fresh = new Director();
    Snapshot now = workbench.session().snapshot();
    fresh.chalk.face(now == null ? null : now.viewpoint());
    director = fresh;
    listeners.forEach(Runnable::run);
    return fresh;
  }

  private void follow(@Nullable Cue cue) {
    Tour tour = cue == null ? null : cue.show().tour();
    if (tour != null && !tour.node().equals(followed)) {
      followed = tour.node();
      turnTo(tour.node());
    }
  }

  private void hear(Snapshot snapshot) {
    boolean another = snapshot.cause() == Cause.OPENED || snapshot.cause() == Cause.REPLACED;
    if (another && !records.contains(snapshot.record())) {
      close();
    }
  }

  private void cover(Director running) {
    hide();
    Controls controls = new Controls(running, this::close, this::present, () -> keep(running));
    StageView stage = new StageView(running, controls, StageView.Place.WINDOW);
    Runnable restore = workbench.cover(stage);
    uncover =
        () -> {
          stage.dispose();
          restore.run();
        };
    stage.takeKeys();
  }

  private void hide() {
    Presentation windows = presentation;
    Runnable restore = uncover;
    presentation = null;
    uncover = null;
    if (windows != null) {
      windows.close();
    }
    if (restore != null) {
      restore.run();
    }
  }

  /** Ends the show, if there is one. */
  public void close() {
    hide();
    records = List.of();
    if (director != null) {
      director.close();
      director = null;
      listeners.forEach(Runnable::run);
    }
  }
}
