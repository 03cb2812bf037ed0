package org.whyboard.host.play;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.lesson.Answer;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.present.Beat;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordCursor;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** Begins and ends a session's presentation, takes it from slide to slide, and sets its pace. */
public final class Presenter {

  /** How long a slide stays that goes on by itself. */
  public static final int FLEETING_MILLIS = 1400;

  private static final int SLOW_MILLIS = 600;

  private final Session session;
  private boolean fullScreen;
  private boolean setsPuzzles;
  private boolean slow;
  private @Nullable Detail detail;
  private @Nullable GameLookup games;

  /** The slide at which a lesson was closed, until the board moves on. */
  private @Nullable Beat stopped;

  private Runnable stopWaiting = () -> {};
  private Runnable stopPausing = () -> {};

  Presenter(Session session) {
    this.session = session;
  }

  /** Sets how much the slides say, or with null leaves that to each lesson. */
  public void setDetail(@Nullable Detail chosen) {
    if (chosen != detail) {
      detail = chosen;
      command((slides, job) -> slides.saying(chosen, job));
    }
  }

  public @Nullable Detail detail() {
    return detail;
  }

  /** Says that a view shows this session's slides, so that a puzzle can open as one. */
  public void setPuzzles() {
    setsPuzzles = true;
  }

  /**
   * Goes to the whole screen, with the slides that are showing, or at which a lesson has just been
   * closed, or else from the move on the board.
   */
  public void present() {
    session.then(
        board -> {
          fullScreen = true;
          if (board.presentation() == null) {
            Beat from = board.step() == Slide.WHOLE_MOVE ? stopped : null;
            begin(
                board.cursor(),
                board.step(),
                slides -> from == null ? slides : from.resume(slides));
          } else {
            session.announce(Cause.ADJUSTED);
          }
        });
  }

  /** Says where a lesson's comparisons find other games. */
  public void setGames(GameLookup installed) {
    games = installed;
  }

  /** Puts one move under two sets of rules on the whole screen. */
  public void compare(Difference difference) {
    session.then(
        board -> {
          fullScreen = true;
          beginAside(board, slides -> slides.comparing(difference));
        });
  }

  /** Asks one question after another. The source of questions is made off this thread. */
  public void drill(Text title, Supplier<IntFunction<Question>> source) {
    session.then(board -> beginAside(board, slides -> slides.drilling(title, source.get())));
  }

  /**
   * Goes to the start of a chapter, counted from 0. A puzzle is set to be solved, since its record
   * would give it away.
   */
  public void openChapter(int index) {
    session.then(
        board -> {
          List<GameRecord> chapters = session.document().records();
          if (index >= 0 && index < chapters.size()) {
            enter(chapters.get(index).root());
          }
        });
  }

  void enter(Node node) {
    if (fullScreen
        || (setsPuzzles && node.parent() == null && new Chapter(node.record()).isPuzzle())) {
      begin(new RecordCursor(node), Slide.WHOLE_MOVE, UnaryOperator.identity());
    } else {
      showBoard(new RecordCursor(node), null);
    }
  }

  private void begin(RecordCursor cursor, int step, UnaryOperator<Presentation> then) {
    List<GameRecord> records = session.document().records();
    Text title = Text.verbatim(session.document().title());
    Detail chosen = detail;
    session.await(
        job ->
            BoardState.of(then.apply(Presentation.of(records, title, cursor, step, chosen, games))),
        board -> session.show(board, Hand.EMPTY, Cause.NAVIGATED, List.of()));
  }

  private void beginAside(BoardState board, UnaryOperator<Presentation> aside) {
    Presentation running = board.presentation();
    begin(running == null ? board.cursor() : running.restingPlace(), Slide.WHOLE_MOVE, aside);
  }

  private void showBoard(RecordCursor cursor, @Nullable Beat closedAt) {
    session.await(
        job -> BoardState.of(cursor),
        board -> {
          session.show(board, Hand.EMPTY, Cause.NAVIGATED, List.of());
          stopped = closedAt;
        });
  }

  /** Ends the presentation, and leaves its move on the board. */
  public void close() {
    interrupt();
    session.then(this::close);
  }

  private void close(BoardState board) {
    Presentation running = board.presentation();
    if (running != null) {
      // The slides go at once, even if the rules then fail.
      RecordCursor cursor = running.restingPlace();
      session.show(board.withoutPresentation(), Hand.EMPTY, Cause.NAVIGATED, List.of());
      boolean midway =
          session.document().isLesson()
              && !running.hasEnded()
              && !running.isTesting()
              && cursor.preview() == null
              && cursor.node().isMainLine();
      showBoard(cursor, midway ? Beat.at(cursor.node(), running) : null);
    }
  }

  /** Leaves the whole screen, or else closes. A puzzle or a drill goes on in the window. */
  public void leave() {
    interrupt();
    session.then(this::leave);
  }

  private void leave(BoardState board) {
    Presentation running = board.presentation();
    if (fullScreen && running != null && running.isTesting()) {
      fullScreen = false;
      session.announce(Cause.ADJUSTED);
    } else {
      close(board);
    }
  }

  /** Undoes the innermost thing that is going on, and leaves only if there is none. */
  public void escape() {
    interrupt();
    session.then(
        board -> {
          Presentation running = board.presentation();
          if (session.now().coversSlide()) {
            session.answer(Hand.EMPTY);
          } else if (session.now().awaitsReply() || (running != null && running.canReturn())) {
            returnFromDetour(board);
          } else {
            leave(board);
          }
        });
  }

  /** Returns from the computer's reply, or else from an idea, a variation or a question. */
  public void returnFromDetour() {
    session.then(this::returnFromDetour);
  }

  private void returnFromDetour(BoardState board) {
    if (!session.whatIf().leave(board)) {
      turn(board, (slides, job) -> slides.returned(), () -> {});
    }
  }

  /** Whoever wants to leave must not have to wait for a long search. */
  private void interrupt() {
    if (slow) {
      session.abandon();
    }
  }

  /** Goes on: to the slide under a refusal, to the computer's move, or else to the next slide. */
  public void forward() {
    session.then(
        board -> {
          Presentation running = board.presentation();
          if (session.now().coversSlide()) {
            session.answer(Hand.EMPTY);
          } else if (running != null && running.isAtRest() && session.computer().isAtTurn(board)) {
            session.computer().playFrom(board.node());
            session.answer(Hand.EMPTY);
            stopPausing.run();
          } else if (!session.whatIf().forward(board)) {
            turn(board, Presentation::next, () -> {});
          }
        });
  }

  public void back() {
    session.then(
        board -> {
          if (session.now().coversSlide()) {
            session.answer(Hand.EMPTY);
          } else if (!session.whatIf().back(board)) {
            turn(board, (slides, job) -> slides.back(), () -> {});
          }
        });
  }

  public void takeBack() {
    session.then(
        board -> {
          Set<Seat> computer = session.computer().seats();
          if (!session.whatIf().back(board)) {
            turn(board, (slides, job) -> slides.takeBack(computer), () -> {});
          }
        });
  }

  /** Makes the idea that is being tried a part of the lesson, or the game's main line. */
  public void keep() {
    session.then(
        board -> {
          Presentation running = board.presentation();
          if (running != null && running.canKeep()) {
            session.editor().keep(running.restingPlace());
          }
        });
  }

  /** Gives the presentation one of its own commands, such as {@link Presentation#nextMove}. */
  public void command(BiFunction<Presentation, Job, Presentation> command) {
    session.then(board -> turn(board, command::apply, () -> {}));
  }

  /** Offers an answer to the question on the slide, and does something else if there is none. */
  void answer(BoardState board, Answer answer, Runnable otherwise) {
    turn(board, (slides, job) -> slides.answer(answer, job), otherwise);
  }

  private interface Command {
    @Nullable Presentation apply(Presentation slides, Job job);
  }

  private void turn(BoardState board, Command command, Runnable otherwise) {
    Presentation running = board.presentation();
    if (running == null) {
      otherwise.run();
      return;
    }
    stopWaiting = session.scheduler().after(SLOW_MILLIS, this::admitSlowness);
    session.await(
        job ->
            Optional.ofNullable(command.apply(running, job.within(Presentation.PATIENCE)))
                .map(BoardState::of),
        found -> {
          settle();
          found.ifPresentOrElse(
              next -> session.show(next, Hand.EMPTY, Cause.NAVIGATED, next.stepsFrom(board)),
              otherwise);
        });
  }

  private void admitSlowness() {
    slow = true;
    session.announce(Cause.ADJUSTED);
  }

  /** Notes that the class is no longer being kept waiting. */
  void settle() {
    stopWaiting.run();
    slow = false;
  }

  /** Sets the pace for what has just come onto the board. */
  void pace(BoardState board, Cause cause) {
    stopped = null;
    stopPausing.run();
    Presentation running = board.presentation();
    fullScreen &= running != null;
    if (running != null && running.isFleeting()) {
      Runnable goOn =
          () -> command((slides, job) -> slides.isFleeting() ? slides.next(job) : slides);
      stopPausing = session.scheduler().after(FLEETING_MILLIS, goOn);
    } else if (running != null && cause == Cause.PLAYED) {
      // The class reads why a move happened before the computer answers it.
      Runnable release = session.computer().hold();
      Runnable stop =
          session.scheduler().after(Explanation.millisToRead(board.steps(), ""), release);
      stopPausing =
          () -> {
            stop.run();
            release.run();
          };
    }
  }

  boolean isFullScreen() {
    return fullScreen;
  }

  boolean isSlow() {
    return slow;
  }
}
