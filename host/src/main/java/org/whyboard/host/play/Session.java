package org.whyboard.host.play;

import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.Shape;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/**
 * An open record and the moment of it that is on the board.
 *
 * <p>One thread, in a window the event thread, makes every call and hears every snapshot. No call
 * waits: the rules answer on another thread, and commands take effect in the order of their calls.
 */
public final class Session {
  private final Stage stage;
  private final Navigation navigation;
  private final Input input;
  private final Editor editor;

  /** Creates a session with no record. */
  public Session(Scheduler scheduler) {
    stage = new Stage(scheduler);
    navigation = new Navigation(stage);
    input = new Input(stage);
    editor = new Editor(stage, navigation);
  }

  /** Returns the latest snapshot, or null until a record has been opened. */
  public @Nullable Snapshot snapshot() {
    return stage.snapshot();
  }

  /** Tells a listener of every later snapshot. Run the result to stop. */
  public Runnable listen(Consumer<Snapshot> listener) {
    return stage.listeners.add(listener);
  }

  /** Tells a listener when the plugin throws or hangs. The board and record stay as they were. */
  public Runnable onFault(Consumer<PluginFault> listener) {
    return stage.faults.add(listener);
  }

  /** Returns whether every command so far has taken effect. */
  public boolean isIdle() {
    return stage.errands.isIdle();
  }

  /** Runs something once the commands so far have taken effect, unless one fails or is dropped. */
  public void whenIdle(Runnable action) {
    stage.errands.then(action);
  }

  /** Asks the game's rules something off this thread. A fault is reported like any other. */
  public <T> void ask(Callable<T> question, Consumer<T> answered) {
    stage.errands.askAside(stage.place().state().referee().game(), question, answered);
  }

  public void open(GameRecord record) {
    open(record, record.root());
  }

  /** Opens a record at a node. People play every seat. */
  public void open(GameRecord record, Node at) {
    Snapshot old = snapshot();
    boolean sameGame = old != null && old.referee().game() == record.referee().game();
    stage.viewpoint = sameGame ? twin(stage.viewpoint, record) : null;
    stage.others.choose(Set.of());
    stage.others.resumeAt(null);
    stage.history.clear();
    stage.begin(record, Cause.OPENED, at);
  }

  /**
   * Swaps in the same record read again after a plugin reload. The place is kept as far as its
   * moves are still legal, and so are the seats and the dirty flag. Earlier edits cannot be undone.
   */
  public void replace(GameRecord record) {
    Node at = record.root();
    for (Node old : stage.place().spot().node().path()) {
      String move = String.valueOf(old.move());
      Node twin =
          at.children().stream()
              .filter(child -> move.equals(String.valueOf(child.move())))
              .findFirst()
              .orElse(null);
      if (twin == null) {
        break;
      }
      at = twin;
    }
    boolean dirty = isDirty();
    stage.viewpoint = twin(stage.viewpoint, record);
    stage.history.clear();
    if (dirty) {
      stage.history.savedAs(new Object());
    }
    stage.begin(record, Cause.REPLACED, at);
  }

  private static @Nullable Seat twin(@Nullable Seat old, GameRecord record) {
    return record.referee().board().seats().stream()
        .filter(seat -> old != null && seat.id().equals(old.id()))
        .findFirst()
        .orElse(null);
  }

  public void goTo(Node node) {
    goTo(node, Snapshot.WHOLE_MOVE);
  }

  public void goTo(Node node, int step) {
    navigation.jump(spot -> new Spot(node), step);
  }

  /** Goes to so many moves from the start along the line that is shown, or to its end. */
  public void goToPly(int ply) {
    goToPly(ply, Snapshot.WHOLE_MOVE);
  }

  public void goToPly(int ply, int step) {
    navigation.jump(spot -> spot.atPly(ply), step);
  }

  /** Shows one step of this move, counted from 0, or {@link Snapshot#WHOLE_MOVE}. */
  public void showStep(int step) {
    navigation.showStep(step);
  }

  public void nextStep() {
    navigation.nextStep();
  }

  public void previousStep() {
    navigation.previousStep();
  }

  /** Finishes the move that is partly shown, or else plays the next. */
  public void nextMove() {
    navigation.nextMove();
  }

  public void previousMove() {
    navigation.jump(Spot::previous, Snapshot.WHOLE_MOVE);
  }

  public void toStart() {
    navigation.jump(Spot::start, Snapshot.WHOLE_MOVE);
  }

  public void toEnd() {
    navigation.jump(Spot::end, Snapshot.WHOLE_MOVE);
  }

  /** Ends a preview, or else goes back to where this variation left the main line. */
  public void toMainLine() {
    navigation.jump(
        spot ->
            new Spot(
                spot.preview() == null ? spot.node().mainLineAncestor() : spot.preview().home()),
        Snapshot.WHOLE_MOVE);
  }

  /** Goes to the next of the moves that the record has in place of this one. */
  public void nextAlternative() {
    navigation.advance(Spot::alternative);
  }

  /** Goes to the next step of this line that uses a rule, or remarks that there is none. */
  public void find(Reason rule) {
    navigation.find(rule);
  }

  /** Lists what was wrong in the text of the record that has just been opened. */
  public void setProblems(List<RecordProblem> problems) {
    stage.problems = List.copyOf(problems);
    stage.announce(Cause.ADJUSTED);
  }

  public List<RecordProblem> problems() {
    return stage.problems;
  }

  /** Goes to where a problem's move was tried, and shows why it cannot be played. */
  public void showProblem(RecordProblem problem) {
    navigation.show(problem);
  }

  /** A click or key on a cell: picks a piece up, puts it back, or takes it there. */
  public void choose(Cell cell) {
    stage.then(place -> input.choose(place, cell));
  }

  /** The start of a drag. */
  public void lift(Cell cell) {
    stage.then(place -> input.lift(place, cell));
  }

  /** The end of a drag. */
  public void drop(Cell cell) {
    stage.then(place -> input.drop(place, cell));
  }

  /** Puts back the piece in hand, and takes away any refusal or remark. */
  public void putBack() {
    stage.then(place -> stage.answer(Hand.EMPTY));
  }

  /** Plays a person's move, as a variation if another follows already, or shows why not. */
  public void attempt(List<Cell> path) {
    stage.then(place -> input.attempt(place, path));
  }

  /** Turns the board so that a seat's side is at the bottom, or with null lays it as usual. */
  public void turnTo(@Nullable Seat seat) {
    stage.viewpoint = seat;
    stage.announce(Cause.ADJUSTED);
  }

  public Editor editor() {
    return editor;
  }

  /** Makes a change, at once, that knows how to undo itself. See also {@link Editor#change}. */
  public void edit(Text name, Runnable apply, Runnable revert) {
    Node node = stage.place().spot().node();
    apply.run();
    stage.history.add(new UndoHistory.Entry(name, revert, apply, node, node, false));
    stage.announce(Cause.EDITED);
  }

  /** Undoes an edit or a move, with the computer's replies. The computer then waits. */
  public void undo() {
    editor.travel(/* back= */ true);
  }

  public void redo() {
    editor.travel(/* back= */ false);
  }

  /** Returns what {@link #undo} would undo, or null if nothing. */
  public @Nullable Text undoName() {
    UndoHistory.Entry entry = stage.history.latest();
    return entry == null ? null : entry.name();
  }

  public @Nullable Text redoName() {
    UndoHistory.Entry entry = stage.history.latestUndone();
    return entry == null ? null : entry.name();
  }

  public boolean isDirty() {
    return stage.history.isDirty();
  }

  public void markSaved() {
    savePoint().run();
  }

  /**
   * Call as a save begins, and run the result when it has worked: edits in between stay unsaved.
   */
  public Runnable savePoint() {
    Object version = stage.history.version();
    GameRecord record = stage.place().spot().node().record();
    return () -> {
      if (record.equals(stage.place().spot().node().record())) {
        stage.history.savedAs(version);
        stage.announce(Cause.EDITED);
      }
    };
  }

  public void markDirty() {
    stage.history.savedAs(new Object());
    stage.announce(Cause.EDITED);
  }

  /** Hands seats to the computer, which watches for {@link Snapshot#awaitsOthers}. */
  public void setPlayedElsewhere(Set<Seat> seats) {
    stage.others.choose(seats);
    stage.others.resumeAt(null);
    stage.announce(Cause.ADJUSTED);
  }

  /** Lets the computer play on from here, after an undo or in the middle of a record. */
  public void resume() {
    stage.then(
        place -> {
          stage.others.resumeAt(place.spot().node());
          stage.announce(Cause.ADJUSTED);
        });
  }

  /** Plays the computer's move once the board is still, unless it is no longer awaited there. */
  public void submit(Node at, Move move) {
    stage.others.whenFree(
        () ->
            stage.then(
                place -> {
                  if (stage.awaitsOthers() && place.spot().node().equals(at)) {
                    input.play(place, move, /* byOthers= */ true);
                  }
                }));
  }

  /** Keeps the computer's move back until the result has been run, as during an animation. */
  public Runnable holdOthers() {
    return stage.others.hold();
  }

  /** Shows arrows and marks that are not in the record, until the board goes to another move. */
  public void overlay(List<Shape> shapes) {
    stage.then(
        place -> {
          stage.overlay = List.copyOf(shapes);
          stage.announce(Cause.ADJUSTED);
        });
  }

  /** Plays the first of some legal moves outside the record. Moves tried next stay outside too. */
  public void preview(Text title, List<Move> line) {
    navigation.advance(spot -> spot.previewing(title, spot.node(), line));
  }

  /** Previews a line that starts at another node, and comes back here afterwards. */
  public void preview(Text title, Node from, List<Move> line) {
    navigation.advance(spot -> spot.previewing(title, from, line));
  }
}
