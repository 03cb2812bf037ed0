package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.ActivityTimer;
import org.whyboard.host.play.Bookmarks;
import org.whyboard.host.play.Presenter;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.rules.Text;

/** Everything that a presenter can do, with the keys that clickers send for it. */
final class PresenterControls {
  private static final int NUMBER_KEYS = 9;

  private final Session session;
  private final ActivityTimer timer;
  private final Bookmarks bookmarks;
  private final DetailChoice detail;
  private final Map<String, Act> byId = new LinkedHashMap<>();
  private final Map<KeyStroke, Action> byKey = new LinkedHashMap<>();
  private final List<Runnable> views = new ArrayList<>();
  private boolean drawing;

  /** While the screen is blank, what lets the computer play again. */
  private @Nullable Runnable unblank;

  PresenterControls(
      Session session, ActivityTimer timer, Bookmarks bookmarks, DetailChoice detail) {
    this.session = session;
    this.timer = timer;
    this.bookmarks = bookmarks;
    this.detail = detail;
    Presenter presenter = session.presenter();
    add("next", awake(this::forward), "PAGE_DOWN", "RIGHT", "DOWN", "SPACE");
    add("back", awake(this::back), "PAGE_UP", "LEFT", "UP", "BACK_SPACE");
    add("why", turn(Presentation::explain), "Y");
    add("next-move", turn(Presentation::nextMove), "M");
    add("next-chapter", turn(slides -> slides.chapter(1)), "N", "menu PAGE_DOWN");
    add("previous-chapter", turn(slides -> slides.chapter(-1)), "P", "menu PAGE_UP");
    add("start", turn(slides -> slides.chapter(0)), "HOME");
    add("end", turn(Presentation::endOfChapter), "END");
    add("ask", turn(Presentation::ask), "Q");
    add("hint", awake(() -> presenter.command(Presentation::hint)), "H");
    add("what-if", awake(session.whatIf()::ask), "W", "F12");
    add("stop", session.adviser()::stop);
    add("take-back", awake(presenter::takeBack), "U");
    add("return", awake(presenter::returnFromDetour), "R");
    add("keep", awake(presenter::keep), "K");
    add("undo", awake(session.editor()::undo), "menu Z");
    add("redo", awake(session.editor()::redo), "menu Y");
    add("computer", awake(this::toggleComputer), "C").selected(false);
    add("draw", () -> setDrawing(!drawing), "D").selected(false);
    add("erase", this::erase, "E");
    add("turn", session::turnBoard, "T");
    // By character, since a full stop needs Shift on a French keyboard.
    // A clicker's blank button is the full stop's key, which on a French keyboard is the colon's.
    add("blank", () -> setBlank(!isBlank()), "B", "typed .", "typed :");
    add("timer-pause", timing(timer::togglePause), "S");
    add("timer-more", timing(() -> timer.add(1)), "typed +", "typed =");
    add("timer-less", timing(() -> timer.add(-1)), "typed -");
    add("timer-restart", timing(timer::restart), "typed 0");
    add("play", this::play, "F5", "shift F5");
    add("escape", awake(this::escape), "ESCAPE");
    add("leave", presenter::leave);
    for (int i = 0; i < NUMBER_KEYS; i++) {
      int index = i;
      byKey.put(
          Act.stroke("typed " + (i + 1)),
          Act.of("present.choose" + i, Text.verbatim(""), awake(() -> choose(index))));
    }
  }

  private Act add(String id, Runnable effect, String... keys) {
    Act act = Act.of("present." + id, UI_PRESENT.text("control." + id), effect);
    for (String key : keys) {
      byKey.put(Act.stroke(key), act);
    }
    byId.put(id, keys.length == 0 ? act : act.key(keys[0]));
    return act;
  }

  /** While the screen is blank, a command only brings the picture back. */
  private Runnable awake(Runnable command) {
    return () -> {
      if (isBlank()) {
        setBlank(false);
      } else {
        command.run();
      }
    };
  }

  private Runnable turn(UnaryOperator<Presentation> command) {
    return awake(() -> session.presenter().command((slides, job) -> command.apply(slides)));
  }

  /** The teacher's display shows the timer on a blank screen too, so these do not wake it. */
  private Runnable timing(Runnable command) {
    return () -> {
      if (timer.isOn()) {
        command.run();
        changed();
      }
    };
  }

  private void forward() {
    if (!bookmarks.take(bookmarks.picked())) {
      session.presenter().forward();
    }
  }

  private void back() {
    if (bookmarks.pickNext()) {
      changed();
    } else {
      session.presenter().back();
    }
  }

  void choose(int index) {
    if (!bookmarks.take(index)) {
      session.presenter().command((slides, job) -> slides.choose(index, job));
    }
  }

  /** Hears each snapshot, before any view does. */
  void follow(Snapshot now) {
    timer.follow(now);
    bookmarks.follow(now);
  }

  ActivityTimer timer() {
    return timer;
  }

  Bookmarks bookmarks() {
    return bookmarks;
  }

  DetailChoice detail() {
    return detail;
  }

  private void toggleComputer() {
    if (session.now().computerSeats().isEmpty()) {
      session.computer().playAgainst();
    } else {
      session.computer().choose(Set.of());
    }
  }

  private void erase() {
    setDrawing(false);
    session.editor().clearShapes();
  }

  private void play() {
    setBlank(false);
    session.presenter().present();
  }

  private void escape() {
    if (drawing) {
      setDrawing(false);
    } else {
      session.presenter().escape();
    }
  }

  boolean isDrawing() {
    return drawing;
  }

  void setDrawing(boolean on) {
    drawing = on;
    changed();
  }

  boolean isBlank() {
    return unblank != null;
  }

  void setBlank(boolean blank) {
    Runnable release = unblank;
    unblank = blank ? session.computer().hold() : null;
    if (release != null) {
      release.run();
    }
    changed();
  }

  private void changed() {
    List.copyOf(views).forEach(Runnable::run);
  }

  /** Tells a view of each change that the session does not announce. Run the result to stop. */
  Runnable watch(Runnable view) {
    views.add(view);
    return () -> views.remove(view);
  }

  Act get(String id) {
    return requireNonNull(byId.get(id), id);
  }

  /** Returns the actions that have a key. */
  List<Action> keyed() {
    return byId.values().stream()
        .filter(act -> act.getValue(Action.ACCELERATOR_KEY) != null)
        .<Action>map(act -> act)
        .toList();
  }

  /** Makes the keys work wherever the focus is inside a component. */
  void bind(JComponent root) {
    byKey.forEach(
        (key, action) -> {
          root.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(key, action);
          root.getActionMap().put(action, action);
        });
  }
}
