package org.whyboard.host.ui.present;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.rules.Text;

/** Everything that a presenter can do, with the keys that clickers send for it. */
final class Controls {
  private static final int NUMBER_KEYS = 9;

  final Runnable leave;

  private final Director director;
  private final Map<String, Act> byId = new LinkedHashMap<>();
  private final Map<KeyStroke, Action> byKey = new LinkedHashMap<>();

  /**
   * Creates the controls of a show.
   *
   * @param leave closes the stage
   * @param play what F5 does
   * @param keep adds the idea that is being tried to the record
   */
  Controls(Director director, Runnable leave, Runnable play, Runnable keep) {
    this.director = director;
    this.leave = leave;
    Chalk chalk = director.chalk;
    add("next", awake(Show::next), "PAGE_DOWN", "RIGHT", "DOWN", "SPACE");
    add("back", awake(Show::back), "PAGE_UP", "LEFT", "UP", "BACK_SPACE");
    add("next-move", awake(Show::nextMove), "M");
    add("next-chapter", awake(show -> show.chapter(1)), "N", "menu PAGE_DOWN");
    add("previous-chapter", awake(show -> show.chapter(-1)), "P", "menu PAGE_UP");
    add("start", awake(show -> show.chapter(0)), "HOME");
    add("end", awake(Show::endOfChapter), "END");
    add("ask", awake(Show::ask), "Q");
    add("hint", awake(Show::hint), "H");
    add("return", awake(Show::returned), "R");
    add("keep", keep, "K");
    add("draw", chalk::toggleDrawing, "D").selected(false);
    add("erase", chalk::erase, "E");
    add("turn", this::turn, "T");
    // By character, since a full stop needs Shift on a French keyboard.
    add("blank", () -> chalk.setBlank(!chalk.isBlank()), "B", "typed .");
    add("play", play, "F5", "shift F5");
    add("escape", this::escape, "ESCAPE");
    add("leave", leave);
    for (int i = 0; i < NUMBER_KEYS; i++) {
      int index = i;
      Act choose =
          Act.of("present.choose" + i, Text.verbatim(""), awake(show -> show.choose(index)));
      byKey.put(Act.stroke("typed " + (i + 1)), choose);
    }
  }

  /** Returns the controls of no show, for listing their keys. */
  static List<Action> listed() {
    return new Controls(new Director(), () -> {}, () -> {}, () -> {}).keyed();
  }

  private Act add(String id, Runnable effect, String... keys) {
    Act act = Act.of("present." + id, Messages.text("control." + id), effect);
    for (String key : keys) {
      byKey.put(Act.stroke(key), act);
    }
    byId.put(id, keys.length == 0 ? act : act.key(keys[0]));
    return act;
  }

  /** While the screen is blank, a command only brings the picture back. */
  private Runnable awake(UnaryOperator<Show> command) {
    return () -> {
      if (director.chalk.isBlank()) {
        director.chalk.setBlank(false);
      } else {
        director.command(command);
      }
    };
  }

  private void turn() {
    Cue cue = director.cue();
    if (cue != null) {
      director.chalk.turn(cue.scene().board());
    }
  }

  /** Undoes the innermost thing that is going on, and leaves only if there is none. */
  private void escape() {
    Cue cue = director.cue();
    if (director.chalk.isBlank()) {
      director.chalk.setBlank(false);
    } else if (director.chalk.isDrawing()) {
      director.chalk.toggleDrawing();
    } else if (cue != null && cue.show().canEscape()) {
      director.command(Show::escape);
    } else {
      leave.run();
    }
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
