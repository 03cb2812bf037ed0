package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** Takes a session's board from move to move and from step to step. */
public final class Navigator {
  private final Session session;

  Navigator(Session session) {
    this.session = session;
  }

  /** Goes to a node of any of the document's records. */
  public void goTo(Node node) {
    jump(cursor -> new RecordCursor(node), Slide.WHOLE_MOVE);
  }

  /** Goes to so many moves from the start along the line that is shown, or to its end. */
  public void goToPly(int ply, int step) {
    jump(cursor -> cursor.atPly(ply), step);
  }

  public void toStart() {
    goToPly(0, Slide.WHOLE_MOVE);
  }

  public void toEnd() {
    jump(RecordCursor::end, Slide.WHOLE_MOVE);
  }

  public void previousMove() {
    jump(RecordCursor::previous, Slide.WHOLE_MOVE);
  }

  /** Ends "What if?" or a preview, or else goes back to where this variation left the main line. */
  public void toMainLine() {
    session.then(
        board -> {
          RecordCursor cursor = board.cursor();
          Node back = cursor.preview() == null ? cursor.node().mainLineAncestor() : cursor.home();
          if (!session.whatIf().leave(board)) {
            visit(new RecordCursor(back), Slide.WHOLE_MOVE, false);
          }
        });
  }

  /** Goes to the next of the moves that the record has in place of this one. */
  public void nextAlternative() {
    session.then(board -> visit(board.cursor().alternative(), Slide.WHOLE_MOVE, true));
  }

  /** Finishes the move that is partly shown, or else plays the next. */
  public void nextMove() {
    advance(board -> Slide.WHOLE_MOVE, Slide.WHOLE_MOVE);
  }

  public void nextStep() {
    advance(BoardState::stepsDone, 0);
  }

  private void advance(ToIntFunction<BoardState> stepOfThisMove, int stepOfNextMove) {
    session.then(
        board -> {
          if (board.stepsDone() < board.steps().size()) {
            BoardState next = board.atStep(stepOfThisMove.applyAsInt(board));
            show(next, next.steps().subList(board.stepsDone(), next.stepsDone()));
          } else {
            visit(board.cursor().next(), stepOfNextMove, true);
          }
        });
  }

  public void previousStep() {
    session.then(
        board -> {
          if (board.stepsDone() > 1) {
            show(board.atStep(board.stepsDone() - 2), List.of());
          } else {
            visit(board.cursor().previous(), Integer.MAX_VALUE, false);
          }
        });
  }

  /** Plays one step of this move, counted from 0. */
  public void showStep(int step) {
    session.then(board -> showAlone(board.atStep(step)));
  }

  /**
   * Plays the first of some legal moves from a node outside the record. Moves tried next stay
   * outside too.
   */
  public void preview(Text title, Node from, List<Move> line) {
    session.then(
        board ->
            session.await(
                job -> {
                  List<State> states = new ArrayList<>(List.of(from.replay()));
                  line.forEach(
                      move ->
                          states.add(
                              GameRecord.playable(states.get(states.size() - 1)).play(move)));
                  return new Preview(
                      title, states, Math.min(1, line.size()), board.cursor().home(), true);
                },
                preview -> visit(new RecordCursor(from, preview), Slide.WHOLE_MOVE, true)));
  }

  private void jump(Function<RecordCursor, @Nullable RecordCursor> route, int step) {
    session.then(board -> visit(route.apply(board.cursor()), step, false));
  }

  /** Goes somewhere from within a command. */
  void visit(@Nullable RecordCursor cursor, int step, boolean animated) {
    if (cursor != null && session.document().records().contains(cursor.node().record())) {
      // An earlier command may have deleted the move since this one was given.
      Node kept = cursor.node().lastInTree();
      RecordCursor there = kept.equals(cursor.node()) ? cursor : new RecordCursor(kept);
      session.await(
          job -> BoardState.of(there).atStep(step),
          found -> show(found, found.steps().subList(0, animated ? found.stepsDone() : 0)));
    }
  }

  private void showAlone(BoardState board) {
    show(
        board,
        board.step() == Slide.WHOLE_MOVE ? List.of() : List.of(board.steps().get(board.step())));
  }

  private void show(BoardState board, List<Step> fresh) {
    session.arrive(
        board, slides -> slides.follow(board.cursor(), board.step()), Cause.NAVIGATED, fresh);
  }

  /** Goes to where a problem's move was tried, and shows why it cannot be played. */
  public void showProblem(RecordProblem problem) {
    RecordProblem.BadMove move = problem.move();
    if (move != null) {
      goTo(move.after());
    }
    session.then(
        board -> {
          Refusal refusal = move == null ? null : move.refusal();
          session.answer(
              move != null && refusal != null && board.node().equals(move.after())
                  ? Hand.refused(attempted(board, move.written(), refusal), refusal)
                  : Hand.remarking(null, problem.describe()));
        });
  }

  private static List<Cell> attempted(BoardState board, String written, Refusal refusal) {
    try {
      return board.position().board().path(written);
    } catch (InputException inAnotherNotation) {
      return refusal.cells().subList(0, 1);
    }
  }

  /** Goes to the next step of this line that uses a rule, starting again at its top if need be. */
  public void find(Reason rule) {
    session.then(
        board ->
            session.await(
                job -> search(board, rule, job),
                found -> {
                  found.ifPresent(this::showAlone);
                  if (found.isEmpty() || !isLater(found.get(), board)) {
                    String key = found.isEmpty() ? "remark.not-found" : "remark.wrapped";
                    Hand remark =
                        Hand.remarking(null, PLAY.text(key, board.state().referee().name(rule)));
                    session.then(latest -> session.answer(remark));
                  }
                }));
  }

  private static Optional<BoardState> search(BoardState from, Reason rule, Job job) {
    BoardState first = null;
    for (RecordCursor cursor : from.cursor().line()) {
      job.check();
      BoardState board = BoardState.of(cursor);
      for (int step = 0; step < board.steps().size(); step++) {
        if (board.steps().get(step).reason().equals(rule)) {
          BoardState hit = board.atStep(step);
          if (isLater(hit, from)) {
            return Optional.of(hit);
          }
          first = first == null ? hit : first;
        }
      }
    }
    return Optional.ofNullable(first);
  }

  private static boolean isLater(BoardState one, BoardState other) {
    int plies = one.state().ply() - other.state().ply();
    return plies > 0 || (plies == 0 && one.stepsDone() > other.stepsDone());
  }
}
