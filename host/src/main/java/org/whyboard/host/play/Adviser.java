package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Text;

/**
 * Asks the computer about the position on the board, one question at a time, and drops the answer
 * when the board goes to another move of the record. No command waits for its search.
 */
public final class Adviser {
  private static final int PROGRESS_MILLIS = 200;

  /** A search that is running. */
  static final class Search {
    Text status;
    Runnable stopThinking = () -> {};
    Runnable stopWatching = () -> {};

    /** What is known if it is stopped now. */
    Supplier<@Nullable Advice> soFar = () -> null;

    Search(Text status) {
      this.status = status;
    }
  }

  private final Session session;
  private @Nullable Node asked;
  private @Nullable Search search;
  private @Nullable Advice advice;

  Adviser(Session session) {
    this.session = session;
  }

  /** Suggests a move, and draws it on the board. */
  public void hint() {
    session.then(
        board -> {
          if (board.state().outcome() == null) {
            Alliances alliances = RecordedAlliances.at(board.node());
            start(
                board,
                PLAY.text("hint.working"),
                job ->
                    Advice.of(
                        "hint.title", Hint.suggest(board.state(), alliances, job), board.cursor()),
                this::offer);
          }
        });
  }

  /** Looks for a win that can be forced within so many plies. */
  public void solve(int plies) {
    session.then(
        board -> {
          AtomicInteger cleared = new AtomicInteger();
          Search running =
              start(
                  board,
                  PLAY.text("solve.working", 1, plies),
                  job ->
                      new Solver(job)
                          .win(board.state(), plies, cleared::set)
                          .map(win -> forcedWin(board, win))
                          .orElseGet(() -> noWin(board, plies)),
                  this::offer);
          running.soFar = () -> cleared.get() == 0 ? null : noWin(board, cleared.get());
          watch(running, cleared, 0, plies);
        });
  }

  private void watch(Search running, AtomicInteger cleared, int told, int plies) {
    Runnable look =
        () -> {
          int depth = Math.min(cleared.get(), plies - 1);
          watch(running, cleared, depth, plies);
          if (depth > told) {
            running.status = PLAY.text("solve.working", depth + 1, plies);
            session.announce(Cause.ADJUSTED);
          }
        };
    running.stopWatching = session.scheduler().after(PROGRESS_MILLIS, look);
  }

  private static Advice forcedWin(BoardState board, Solver.Win win) {
    Text title = PLAY.text("solve.yes", board.state().referee().name(win.winner()));
    Statement proof = new Statement(Statement.Kind.WINS, true, win.text());
    return new Advice(title, List.of(proof), board.cursor(), win.line());
  }

  private static Advice noWin(BoardState board, int plies) {
    Statement proof = new Statement(Statement.Kind.NONE, true, Solver.noWin(board.state(), plies));
    Line none = new Line(board.state(), board.state());
    return new Advice(PLAY.text("solve.no"), List.of(proof), board.cursor(), none);
  }

  /** Ends the search, and shows what it has proved by now. */
  public void stop() {
    session.then(board -> halt());
  }

  /** As {@link #stop}, from within a command. */
  void halt() {
    if (search != null) {
      advice = search.soFar.get();
      cancel();
      session.announce(Cause.ADJUSTED);
    }
  }

  /** Puts the first move of a line on the board, outside the record. */
  public void stepThrough(Advice shown) {
    session.then(
        board -> {
          Preview line = shown.preview(shown.title(), board.cursor().home());
          RecordCursor first = new RecordCursor(shown.from().node(), line);
          session.navigator().visit(first, Slide.WHOLE_MOVE, true);
        });
  }

  /** Starts a search from within a command. Its answer is taken in a command too. */
  Search start(BoardState board, Text status, Job.Work<Advice> work, Consumer<Advice> found) {
    if (session.now().isHandling()) {
      session.answer(Hand.EMPTY); // A refusal's marks would cross the answer's.
    }
    cancel();
    Search started = new Search(status);
    search = started;
    asked = board.cursor().home();
    advice = null;
    started.stopThinking =
        session.ask(
            work,
            answer ->
                session.then(
                    latest -> {
                      if (started.equals(search)) {
                        cancel();
                        found.accept(answer);
                      }
                    }));
    session.announce(Cause.ADJUSTED);
    return started;
  }

  private void offer(Advice found) {
    advice = found;
    if (found.line().plies() > 0
        && session.now().state().position().equals(found.line().start().position())) {
      session.setOverlay(Scenes.suggesting(found.line().moves().get(0)));
    } else {
      session.announce(Cause.ADJUSTED);
    }
  }

  void follow(BoardState board) {
    if (!board.cursor().home().equals(asked)) {
      cancel();
      advice = null;
      asked = null;
    }
  }

  void cancel() {
    if (search != null) {
      search.stopThinking.run();
      search.stopWatching.run();
    }
    search = null;
  }

  @Nullable Advice advice() {
    return advice;
  }

  @Nullable Text status() {
    return search == null ? null : search.status;
  }
}
