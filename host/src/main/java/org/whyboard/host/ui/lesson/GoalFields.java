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
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** The fields from which a puzzle's goal is put together. */
final class GoalFields {
  private final State start;
  private final JSpinner moves;
  private final JComponent seatField;
  private final JComponent pieceField;
  private final JComponent onField;
  private final JTextField good;
  private final List<Move> legal;
  private final Runnable changed;
  private Optional<Target> target;
  private Optional<Seat> seat;
  private Optional<Cell> piece;
  private Optional<List<Cell>> on;

  /** Something other than a win to aim for. */
  private record Target(Goal.Kind kind, @Nullable Reason rule) {}

  GoalFields(Form form, Goal goal, List<Reason> rules, List<Move> legal, Runnable changed) {
    this.legal = legal;
    this.changed = changed;
    start = goal.start();
    boolean winning = goal.kind() == Goal.Kind.WIN;
    target = winning ? Optional.empty() : Optional.of(new Target(goal.kind(), goal.rule()));
    seat = Optional.ofNullable(winning || goal.isOneMove() ? goal.solver() : goal.seat());
    piece = Optional.ofNullable(goal.piece());
    on = Optional.of(goal.on()).filter(cells -> !cells.isEmpty());
    Referee referee = start.referee();
    List<Cell> cells = referee.board().cells();
    List<Cell> held = cells.stream().filter(cell -> !start.position().isEmpty(cell)).toList();
    List<Target> targets =
        Stream.concat(
                rules.stream().map(rule -> new Target(Goal.Kind.RULE, rule)),
                Stream.of(Goal.Kind.OWN, Goal.Kind.STOP_WIN, Goal.Kind.GOOD_MOVE)
                    .map(kind -> new Target(kind, null)))
            .toList();
    box(form, "field.goal", targets, this::name, target, value -> target = value);
    List<Seat> seats = referee.board().seats();
    seatField = box(form, "field.seat", seats, referee::name, seat, value -> seat = value);
    pieceField = box(form, "field.piece", held, this::pieceOn, piece, value -> piece = value);
    List<List<Cell>> places = new ArrayList<>(cells.stream().map(List::of).toList());
    places.add(corners(referee.board()));
    places.removeIf(List::isEmpty);
    onField =
        box(
            form,
            "field.on",
            places,
            some -> UI_LESSON.text("goal.cells", some),
            on,
            value -> on = value);
    good =
        form.line(
            "field.good", String.join(" ", goal.good().stream().map(Move::toString).toList()));
    Forms.onChange(good, changed);
    moves = form.number("field.moves", goal.moves(), 1, Goal.MOST_MOVES);
    moves.addChangeListener(event -> changed.run());
    enable();
  }

  /** Returns the corners that the solver does not own yet. */
  private List<Cell> corners(Board board) {
    return board.cells().stream()
        .filter(cell -> cell.file() == 0 || cell.file() == board.files() - 1)
        .filter(cell -> cell.rank() == 0 || cell.rank() == board.ranks() - 1)
        .filter(cell -> !start.position().pile(cell).isOwnedBy(start.position().toMove()))
        .toList();
  }

  private Text name(Target aim) {
    return switch (aim.kind) {
      case STOP_WIN -> UI_LESSON.text("field.goal.stop-win");
      case GOOD_MOVE -> UI_LESSON.text("field.goal.good-move");
      default ->
          aim.rule == null ? UI_LESSON.text("field.goal.own") : start.referee().name(aim.rule);
    };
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
    Goal.Kind kind = kind();
    seatField.setEnabled(kind == Goal.Kind.RULE || kind == Goal.Kind.OWN);
    onField.setEnabled(seatField.isEnabled());
    pieceField.setEnabled(kind == Goal.Kind.RULE);
    good.setEnabled(kind == Goal.Kind.GOOD_MOVE);
    moves.setEnabled(!good.isEnabled());
  }

  private Goal.Kind kind() {
    return target.map(Target::kind).orElse(Goal.Kind.WIN);
  }

  /** Returns the goal, or throws an InputException that says what it still needs. */
  Goal goal() {
    int limit = Form.valueOf(moves);
    Reason rule = target.map(Target::rule).orElse(null);
    List<Cell> cells = on.orElse(List.of());
    if (kind() == Goal.Kind.OWN && (cells.isEmpty() || seat.isEmpty())) {
      throw UI_LESSON.error("goal.own.unfinished");
    }
    Cell subject = rule == null ? null : piece.orElse(null);
    return switch (kind()) {
      case WIN -> Goal.win(start, limit);
      case STOP_WIN -> Goal.stopWin(start, limit);
      case GOOD_MOVE -> Goal.goodMove(start, goodMoves());
      case OWN, RULE ->
          new Goal(start, kind(), rule, seat.orElse(null), subject, cells, List.of(), limit);
    };
  }

  /** Looks the typed moves up in a list, since the event thread may not ask the rules. */
  private List<Move> goodMoves() {
    List<Move> found = new ArrayList<>();
    for (String typed : good.getText().replaceAll("[,;]", " ").strip().split("\\s+", -1)) {
      if (typed.isEmpty()) {
        throw UI_LESSON.error("goal.good.unfinished");
      }
      List<Cell> path = start.referee().board().path(typed);
      found.add(
          legal.stream()
              .filter(move -> move.cells().equals(path))
              .findFirst()
              .orElseThrow(() -> UI_LESSON.error("goal.good.illegal", typed)));
    }
    return found.stream().distinct().toList();
  }
}
