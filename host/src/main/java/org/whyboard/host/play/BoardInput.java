package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Cell;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/**
 * The one machine that turns gestures on a board into play: it picks pieces up, takes them hop by
 * hop or places them, and plays or refuses the move. While a class is being asked something, it
 * hands the cell or the move to the question first.
 */
public final class BoardInput {
  private final Session session;

  /** Where a drag began that has nothing to carry. If it ends there too, it was an unsteady tap. */
  private @Nullable Cell pressed;

  BoardInput(Session session) {
    this.session = session;
  }

  /** A click or key on a cell: places a piece, or picks one up, puts it back or takes it there. */
  public void choose(Cell cell) {
    handle(cell, true, board -> choose(board, cell));
  }

  /** The start of a drag. */
  public void lift(Cell cell) {
    handle(
        cell,
        false,
        board -> {
          Selection held = session.hand().selection();
          boolean choosing = held != null && held.prompt() != null;
          pressed = choosing || places(board, cell) ? cell : null;
          if (pressed == null && (held == null || held.cell() != cell)) {
            pickUp(board, cell);
          }
        });
  }

  /** The end of a drag. */
  public void drop(Cell cell) {
    handle(
        cell,
        true,
        board -> {
          if (pressed == null) {
            extend(board, cell);
          } else if (pressed == cell) {
            choose(board, cell);
          }
          pressed = null;
        });
  }

  /** Plays a person's move, as a variation if another follows already, or shows why not. */
  public void attempt(List<Cell> path) {
    session.then(board -> attempt(board, path));
  }

  /** Puts back the piece in hand, and takes away any refusal or remark. */
  public void putBack() {
    session.then(board -> session.answer(Hand.EMPTY));
  }

  private void handle(Cell cell, boolean answers, Consumer<BoardState> gesture) {
    session.then(
        board -> {
          // The chapter that it was meant for may have gone by the time that it takes effect.
          if (board.position().board().at(cell.file(), cell.rank()) != cell) {
            return;
          }
          Presentation presentation = board.presentation();
          Answer answer = presentation == null ? null : presentation.answerAt(cell);
          if (answer == null) {
            gesture.accept(board);
          } else if (answers) {
            session.presenter().answer(board, answer, () -> {});
          }
        });
  }

  private void choose(BoardState board, Cell cell) {
    Selection held = session.hand().selection();
    Position position = board.state().position();
    if (held == null) {
      attempt(board, List.of(cell));
    } else if (held.cell() == cell && !board.state().matching(held.path()).isEmpty()) {
      submit(board, held.path());
    } else if (held.cell() == cell && (held.isUnmoved() || held.prompt() != null)) {
      session.answer(Hand.EMPTY);
    } else if (held.cell() == cell) {
      submit(board, held.path());
    } else if (held.isUnmoved()
        && !held.targets().contains(cell)
        && position.pile(cell).isOwnedBy(position.toMove())) {
      pickUp(board, cell);
    } else {
      extend(board, cell);
    }
  }

  private void pickUp(BoardState board, Cell cell) {
    if (board.isMidMove()) {
      session.answer(Hand.remarking(cell, PLAY.text("remark.mid-move")));
    } else if (isPersonsTurn(board, cell)) {
      session.await(job -> Hand.pickingUp(board.state(), cell), hand -> hold(board, hand));
    }
  }

  private void extend(BoardState board, Cell landing) {
    Selection held = session.hand().selection();
    if (held == null || held.cell() == landing) {
      return;
    }
    List<Cell> path = held.then(landing);
    if (board.state().continuations(path).isEmpty()) {
      submit(board, path);
    } else {
      session.await(
          job -> Hand.holding(Selection.of(board.state(), path), null, null),
          hand -> hold(board, hand));
    }
  }

  private void attempt(BoardState board, List<Cell> path) {
    Cell first = path.get(0);
    if (path.size() > 1
        || (places(board, first)
            && !board.isMidMove()
            && board.state().continuations(path).isEmpty())) {
      submit(board, path);
    } else {
      pickUp(board, first);
    }
  }

  /** Returns whether a tap on a cell is a try at placing a piece there, legal or not. */
  private static boolean places(BoardState board, Cell cell) {
    State state = board.state();
    return state.moves().stream()
        .anyMatch(
            move -> move.isPlacing() && (move.to() == cell || state.position().isEmpty(cell)));
  }

  private void submit(BoardState board, List<Cell> path) {
    session.presenter().answer(board, new Answer.Played(path), () -> judge(board, path));
  }

  private void judge(BoardState board, List<Cell> path) {
    if (isPersonsTurn(board, path.get(0))) {
      session.await(
          job -> board.state().attempt(path),
          attempt -> {
            if (attempt.refusal() == null) {
              play(board, job -> attempt.state(), false);
            } else {
              hold(board, session.hand().refusing(path, attempt.refusal()));
            }
          });
    }
  }

  private boolean isPersonsTurn(BoardState board, Cell cell) {
    boolean due = session.computer().isDue(board);
    if (due) {
      Text seat = board.state().referee().name(board.state().position().toMove());
      session.answer(Hand.remarking(cell, PLAY.text("remark.elsewhere", seat)));
    }
    return !due;
  }

  private void hold(BoardState board, Hand hand) {
    Selection held = hand.selection();
    List<Step> fresh = held == null ? List.of() : unseen(held.done());
    session.show(board.atStep(Slide.WHOLE_MOVE), hand, Cause.HANDLED, fresh);
  }

  /** Leaves out the steps of the hops that the board has shown already. */
  private List<Step> unseen(List<Step> steps) {
    Selection held = session.hand().selection();
    int seen = held == null ? 0 : held.done().size();
    return steps.subList(Math.min(seen, steps.size()), steps.size());
  }

  void playForComputer(BoardState board, Move move) {
    play(board, job -> board.state().play(move), true);
  }

  private void play(BoardState board, Job.Work<State> move, boolean byComputer) {
    session.await(
        job -> BoardState.of(board.cursor(), move.run(job)),
        after -> {
          try {
            enter(board, after, byComputer);
          } catch (InputException pastTheLimits) {
            session.computer().stop();
            session.answer(Hand.remarking(null, pastTheLimits.text()));
          }
        });
  }

  private void enter(BoardState before, BoardState after, boolean byComputer) {
    Move move = requireNonNull(after.state().lastMove());
    Presentation presentation = before.presentation();
    boolean recorded =
        presentation == null
            ? before.cursor().preview() == null
            : presentation.records(move, !session.computer().seats().isEmpty());
    boolean stored = recorded && before.node().child(move) != null;
    RecordCursor cursor =
        recorded
            ? new RecordCursor(session.editor().addMove(before.node(), after.state(), byComputer))
            : before.cursor().trying(Presentation.IDEA, after.state());
    if (recorded) {
      session.computer().playFrom(cursor.node());
    }
    session.arrive(
        after.at(cursor),
        slides -> slides.followMove(cursor, stored),
        Cause.PLAYED,
        unseen(after.steps()));
  }
}
