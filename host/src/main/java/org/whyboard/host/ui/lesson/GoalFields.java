package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JSpinner;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** The fields from which a puzzle's goal is put together. */
final class GoalFields {
  private final State start;
  private final JSpinner moves;
  private final List<JComponent> conditions = new ArrayList<>();
  private final Runnable changed;
  private Optional<Reason> rule;
  private Optional<Seat> seat;
  private Optional<Cell> piece;
  private Optional<Cell> on;

  GoalFields(Form form, Goal goal, List<Reason> rules, Runnable changed) {
    this.changed = changed;
    start = goal.start();
    rule = Optional.ofNullable(goal.rule());
    seat = Optional.ofNullable(rule.isEmpty() ? goal.solver() : goal.seat());
    piece = Optional.ofNullable(goal.piece());
    on = Optional.ofNullable(goal.on());
    Referee referee = start.referee();
    List<Cell> cells = referee.board().cells();
    List<Cell> held = cells.stream().filter(cell -> !start.position().isEmpty(cell)).toList();
    box(form, "field.goal", rules, referee::name, rule, value -> rule = value);
    conditions.add(
        box(
            form,
            "field.seat",
            referee.board().seats(),
            referee::name,
            seat,
            value -> seat = value));
    conditions.add(box(form, "field.piece", held, this::pieceOn, piece, value -> piece = value));
    conditions.add(
        box(form, "field.on", cells, cell -> Text.verbatim(cell.name()), on, value -> on = value));
    moves = form.number("field.moves", goal.moves(), 1, Goal.MOST_MOVES);
    moves.addChangeListener(event -> changed.run());
    enable();
  }

  private Text pieceOn(Cell cell) {
    return UI_LESSON.text(
        "goal.piece", cell, start.referee().name(start.position().pile(cell).top()));
  }

  /** Adds a list of values, after a first item that stands for none of them. */
  private <T> JComponent box(
      Form form,
      String id,
      List<T> values,
      Function<T, Text> name,
      Optional<T> chosen,
      Consumer<Optional<T>> setter) {
    List<Optional<T>> all = new ArrayList<>(List.of(Optional.<T>empty()));
    Stream.concat(values.stream(), chosen.stream()).distinct().map(Optional::of).forEach(all::add);
    Function<Optional<T>, String> label =
        value -> Language.say(value.map(name).orElse(UI_LESSON.text(id + ".none")));
    Consumer<Optional<T>> choose =
        value -> {
          setter.accept(value);
          enable();
          changed.run();
        };
    return form.row(id, ComboItem.box(id, all, label, chosen, choose));
  }

  private void enable() {
    conditions.forEach(field -> field.setEnabled(rule.isPresent()));
  }

  Goal goal() {
    int limit = Form.valueOf(moves);
    return rule.isEmpty()
        ? new Goal(start, null, null, null, null, limit)
        : new Goal(
            start, rule.get(), seat.orElse(null), piece.orElse(null), on.orElse(null), limit);
  }
}
