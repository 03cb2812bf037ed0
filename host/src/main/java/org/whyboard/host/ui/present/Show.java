package org.whyboard.host.ui.present;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Questions;
import org.whyboard.host.play.Selection;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Pile;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Where a class is: in a lesson or a drill, perhaps on a detour from it, perhaps holding a piece.
 * Each command runs the rules and returns the show as it then is.
 *
 * @param title what the main activity is called, unless it is a tour, which knows
 * @param ended whether the class has gone past the last slide
 * @param asked how many generated questions there have been
 */
record Show(
    Activity main,
    Text title,
    @Nullable Detour detour,
    @Nullable Selection held,
    boolean ended,
    int asked) {

  /** Something beside the lesson, from which one key returns. */
  record Detour(Text title, Activity activity) {}

  static Show of(Activity main, Text title) {
    return new Show(main, title, null, null, false, 0);
  }

  Activity active() {
    return detour == null ? main : detour.activity;
  }

  @Nullable Tour tour() {
    return main instanceof Tour tour ? tour : null;
  }

  Slide slide() {
    if (ended && detour == null) {
      return Slide.of(Voice.END, Messages.text("end"), main.slide().state());
    }
    return active().slide();
  }

  private Show at(Activity activity) {
    return new Show(activity, title, null, null, false, asked);
  }

  private Show on(@Nullable Detour other) {
    return new Show(main, title, other, null, ended, asked);
  }

  /** Moves the active activity on; a detour that has nowhere to go is over. */
  private Show advanced(@Nullable Activity to) {
    if (detour != null) {
      return on(to == null ? null : new Detour(detour.title, to));
    }
    return to == null ? holding(null) : at(to);
  }

  Show next() {
    Activity next = active().next();
    return next == null && detour == null
        ? new Show(main, title, null, null, true, asked)
        : advanced(next);
  }

  Show back() {
    return ended && detour == null ? at(main) : advanced(active().back());
  }

  boolean canEscape() {
    return held != null || detour != null;
  }

  /** Puts down the piece in hand, or else returns from the detour. */
  Show escape() {
    return held != null ? holding(null) : on(null);
  }

  Show returned() {
    return on(null);
  }

  /** Goes to the start of this chapter, or of one so many further on. */
  Show chapter(int offset) {
    return travel(tour -> tour.chapter(tour.chapter() + offset));
  }

  /** Goes to the last slide of a node in one of the lesson's chapters, or the first of a start. */
  Show jump(Node node) {
    return travel(tour -> tour.jump(node));
  }

  /** Returns the moves of the idea being tried, if they could be added to the record. */
  List<State> idea() {
    Tour tour = tour();
    return tour != null && active() instanceof Idea idea
        ? idea.lineFrom(tour.node().state())
        : List.of();
  }

  Show endOfChapter() {
    return travel(tour -> tour.isInPuzzle() ? null : tour.endOfChapter());
  }

  /** Passes over the rest of this move's slides. */
  Show nextMove() {
    return travel(Tour::nextMove);
  }

  private Show travel(Function<Tour, @Nullable Tour> way) {
    Tour tour = tour();
    Tour target = tour == null ? null : way.apply(tour);
    return target == null ? this : at(target);
  }

  /** Asks a generated question about the position, and another one each time. */
  Show ask() {

    State state = (active() instanceof Quiz quiz ? quiz.question().state() : slide().state());
    Tour tour = tour();
    Node next = tour == null || tour.isInPuzzle() || detour != null ? null : tour.node().next();
    Move coming = next == null ? null : next.move();
    Question question = Questions.numbered(GameRecord.playable(state), coming, asked);
    Activity quiz =
        question == null
            ? new Activity.Still(Slide.of(Voice.END, Messages.text("ask.over"), state))
            : Quiz.of(question, true);
    return new Show(
        main, title, new Detour(Messages.text("ask.title"), quiz), null, ended, asked + 1);
  }

  Show choose(int index) {
    List<Answer.Choice> choices = slide().choices();
    if (index >= choices.size()) {
      return this;
    }
    Tour variation = active() instanceof Tour tour ? tour.variation(choices.get(index)) : null;
    return variation == null
        ? advanced(active().answer(choices.get(index)))
        : on(new Detour(Messages.text("variation.title"), variation));
  }

  Show hint() {
    int index = slide().choices().indexOf(Solving.HINT);
    return index < 0 ? this : choose(index);
  }

  /** Takes a click or a key on a cell as an answer, or as part of a move. */
  Show touch(Cell cell) {
    return switch (expects()) {
      case SQUARE -> advanced(active().answer(new Answer.Square(cell)));
      case CHOICE -> chooseOwner(slide().scene().position().pile(cell));
      case MOVE -> handle(cell);
    };
  }

  /** Returns whether a cell is one of the board that is being shown. */
  boolean isOn(Cell cell) {
    return slide().scene().board().at(cell.file(), cell.rank()) == cell;
  }

  Question.Input expects() {
    return ended && detour == null ? Question.Input.MOVE : active().expects();
  }

  /** Takes the start of a drag, which only a move has. */
  Show lift(Cell cell) {
    if (expects() != Question.Input.MOVE) {
      return this;
    }
    return held != null && held.cell() == cell ? this : holding(null).handle(cell);
  }

  /** Takes the end of a drag. Dragging a piece to a square answers "where?" too. */
  Show drop(Cell cell) {
    boolean nothingToDo = held == null ? expects() != Question.Input.SQUARE : held.cell() == cell;
    return nothingToDo ? this : held == null ? touch(cell) : extend(held.path(), cell);
  }

  private Show chooseOwner(Pile pile) {
    List<Answer.Choice> choices = slide().choices();
    for (int i = 0; i < choices.size() && !pile.isEmpty(); i++) {
      if (choices.get(i).seat() == pile.owner()) {
        return choose(i);
      }
    }
    return this;
  }

  private State board() {
    return GameRecord.playable(slide().state());
  }

  private Show handle(Cell cell) {
    State state = board();
    boolean own = state.whyNot(List.of(cell)) == null;
    if (held == null) {
      if (own) {
        return holding(Selection.of(state, List.of(cell)));
      }
      return state.position().isEmpty(cell) ? this : attempt(List.of(cell));
    }
    if (cell == held.cell()) {
      return held.path().size() == 1 ? holding(null) : attempt(held.path());
    }
    return own && held.path().size() == 1 && !held.targets().contains(cell)
        ? holding(Selection.of(state, List.of(cell)))
        : extend(held.path(), cell);
  }

  private Show extend(List<Cell> begun, Cell landing) {
    List<Cell> path = Stream.concat(begun.stream(), Stream.of(landing)).toList();
    return Selection.continuations(board(), path).isEmpty()
        ? attempt(path)
        : holding(Selection.of(board(), path));
  }

  private Show attempt(List<Cell> path) {
    Activity response = ended && detour == null ? null : active().answer(new Answer.Played(path));
    return response != null
        ? advanced(response)
        : on(new Detour(Messages.text("idea.title"), Idea.of(slide().state(), path, null)));
  }

  private Show holding(@Nullable Selection selection) {
    return new Show(main, title, detour, selection, ended, asked);
  }
}
