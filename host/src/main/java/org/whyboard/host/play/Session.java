package org.whyboard.host.play;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.PLAY;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.task.Scheduler;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * An open document and the moment of it that is on the board. The window, the projector and the
 * embedded panel are views of one: they draw its snapshots and forward gestures.
 *
 * <p>One thread, in a window the event thread, makes every call and hears every snapshot. No call
 * waits: the rules answer on another thread, and commands take effect in the order of their calls.
 */
public final class Session {
  private final Scheduler scheduler;
  private final CommandQueue queue;
  private final BoardInput input = new BoardInput(this);
  private final Navigator navigator = new Navigator(this);
  private final Editor editor = new Editor(this);
  private final Presenter presenter = new Presenter(this);
  private final ComputerSeats computer = new ComputerSeats(this);
  private final Adviser adviser = new Adviser(this);
  private final WhatIf whatIf = new WhatIf(this);
  private final List<Consumer<Snapshot>> listeners = new ArrayList<>();
  private final Deque<Snapshot> news = new ArrayDeque<>();
  private Consumer<PluginFault> faults = fault -> {};

  private @Nullable Document document;
  private @Nullable BoardState board;
  private Hand hand = Hand.EMPTY;
  private List<Shape> overlay = List.of();
  private @Nullable Seat viewpoint;
  private @Nullable Snapshot snapshot;

  /** Creates a session with no document. */
  public Session(Scheduler scheduler) {
    this.scheduler = scheduler;
    queue = new CommandQueue(scheduler, this::fail);
  }

  public BoardInput input() {
    return input;
  }

  public Navigator navigator() {
    return navigator;
  }

  public Editor editor() {
    return editor;
  }

  public Presenter presenter() {
    return presenter;
  }

  public ComputerSeats computer() {
    return computer;
  }

  public Adviser adviser() {
    return adviser;
  }

  public WhatIf whatIf() {
    return whatIf;
  }

  /** Returns the latest snapshot, or null until a document has been opened. */
  public @Nullable Snapshot snapshot() {
    return snapshot;
  }

  /** Returns the latest snapshot of a session that has a document. */
  public Snapshot now() {
    return requireNonNull(snapshot, "No document is open");
  }

  public Document document() {
    return requireNonNull(document, "No document is open");
  }

  public boolean isDirty() {
    return document != null && document.isDirty();
  }

  public boolean hasUnsavedWork() {
    return document != null && document.hasUnsavedWork();
  }

  /** Tells a listener of every later snapshot. Run the result to stop. */
  public Runnable listen(Consumer<Snapshot> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Tells a listener when the plugin throws or hangs. The board and record stay as they were. */
  public void onFault(Consumer<PluginFault> listener) {
    faults = faults.andThen(listener);
  }

  /** Returns whether every command so far has taken effect. */
  public boolean isIdle() {
    return queue.isIdle();
  }

  /** Runs something once the commands so far have taken effect, unless one fails or is dropped. */
  public void whenIdle(Runnable action) {
    queue.then(action);
  }

  /**
   * Asks the rules something that no command waits for, and returns what calls it off. A fault is
   * reported like any other, and nothing is heard once another document is open.
   */
  public <T> Runnable ask(Job.Work<T> question, Consumer<T> answered) {
    Document asking = document();
    Consumer<Runnable> deliver =
        outcome -> {
          if (asking.equals(document)) {
            outcome.run();
          }
        };
    return scheduler.submit(
        now().referee().game(),
        question,
        answer -> deliver.accept(() -> answered.accept(answer)),
        failure -> deliver.accept(() -> queue.then(() -> fail(failure))));
  }

  public void open(GameRecord record) {
    open(Document.of(record), record.root());
  }

  /** Opens a document at a node of one of its records. People play every seat. */
  public void open(Document opened, Node at) {
    document = opened;
    opened.onChange(() -> announce(Cause.EDITED));
    computer.carryOver(null);
    computer.playFrom(null);
    begin(at, Cause.OPENED);
  }

  /**
   * Swaps in the document's records read again after a plugin reload. The place is kept as far as
   * its moves are still legal, and so are the seats and the dirty flag. Earlier edits cannot be
   * undone.
   */
  public void replace(List<GameRecord> records) {
    Node old = now().node();
    Node at = records.get(document().records().indexOf(old.record())).root();
    for (Node played : old.path()) {
      String move = String.valueOf(played.move());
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
    document().replace(records);
    computer.carryOver(at.record().referee().board());
    begin(at, Cause.REPLACED);
  }

  /** Shows a record's start before running any rules, so that it can be saved whatever they do. */
  private void begin(Node at, Cause cause) {
    abandon();
    adviser.cancel();
    GameRecord record = at.record();
    BoardState start = BoardState.unexplained(record.root(), record.start());
    // First in line, so that what listeners command on hearing of the record comes after it.
    queue.add(() -> presenter.enter(at));
    show(start, Hand.EMPTY, cause, List.of());
    queue.drain();
  }

  /** Returns what brings back the move or the slide that is on the board now. */
  public Runnable mark() {
    BoardState marked = requireNonNull(board, "No document is open");
    return () -> then(later -> show(marked, Hand.EMPTY, Cause.NAVIGATED, List.of()));
  }

  /** Turns the board so that a seat's side is at the bottom, or with null lays it as usual. */
  void turnTo(@Nullable Seat seat) {
    viewpoint = seat;
    announce(Cause.ADJUSTED);
  }

  /** Turns the board to the next seat. */
  public void turnBoard() {
    List<Seat> seats = now().referee().board().seats();
    int usual = seats.stream().map(seat -> seat.forward().ordinal() / 2).toList().indexOf(0);
    int index = viewpoint == null ? usual : viewpoint.index();
    // Where no seat sits at the bottom of the usual board, that view needs a turn of its own.
    boolean round = usual < 0 && index == seats.size() - 1;
    turnTo(round ? null : seats.get((index + 1) % seats.size()));
  }

  /**
   * Shows arrows and marks that are not in the record, until the board goes to another move or
   * slide.
   */
  public void overlay(List<Shape> shapes) {
    then(ignored -> setOverlay(shapes));
  }

  void setOverlay(List<Shape> shapes) {
    overlay = List.copyOf(shapes);
    announce(Cause.ADJUSTED);
  }

  Scheduler scheduler() {
    return scheduler;
  }

  Hand hand() {
    return hand;
  }

  /** Queues a command. It is dropped if no document is open. */
  void then(Consumer<BoardState> command) {
    queue.then(
        () -> {
          if (board != null) {
            command.accept(board);
          }
        });
  }

  /** Within a command, asks the rules and holds later commands back until they have answered. */
  <T> void await(Job.Work<T> question, Consumer<T> answered) {
    queue.await(requireNonNull(board).state().referee().game(), question, answered);
  }

  void abandon() {
    queue.abandon();
    presenter.settle();
  }

  /** Shows a move that the board has reached by itself. A presentation goes along with it. */
  void arrive(
      BoardState next, UnaryOperator<Presentation> following, Cause cause, List<Step> fresh) {
    Presentation running = requireNonNull(board).presentation();
    if (running == null) {
      show(next, Hand.EMPTY, cause, fresh);
    } else if (!running.isOf(document().records())) {
      presenter.enter(next.node());
    } else {
      await(
          job -> BoardState.of(following.apply(running)),
          found -> show(found, Hand.EMPTY, cause, fresh));
    }
  }

  void answer(Hand answer) {
    show(requireNonNull(board), answer, Cause.HANDLED, List.of());
  }

  void show(BoardState next, Hand nextHand, Cause cause, List<Step> fresh) {
    BoardState old = board;
    board = next;
    hand = nextHand;
    adviser.follow(next);
    whatIf.follow(next, cause);
    if (old == null
        || !old.cursor().equals(next.cursor())
        || old.presentation() != next.presentation()) {
      overlay = List.of();
      presenter.pace(next, cause);
    }
    if (old != null && old.state().referee() != next.state().referee()) {
      boolean same =
          cause == Cause.REPLACED || old.state().referee().game() == next.state().referee().game();
      String facing = viewpoint == null || !same ? "" : viewpoint.id();
      viewpoint =
          next.position().board().seats().stream()
              .filter(seat -> seat.id().equals(facing))
              .findFirst()
              .orElse(null);
    }
    if (old != null
        && cause == Cause.NAVIGATED
        && !old.node().record().equals(next.node().record())) {
      computer.carryOver(null);
    }
    announce(cause, fresh);
  }

  void announce(Cause cause) {
    announce(cause, List.of());
  }

  /** Every listener hears all news in the same order, even if one of them causes more. */
  private void announce(Cause cause, List<Step> fresh) {
    if (board == null) {
      return;
    }
    Snapshot.Setting setting =
        new Snapshot.Setting(
            viewpoint,
            overlay,
            computer.seats(),
            computer.isAtTurn(board),
            computer.isDue(board),
            presenter.isFullScreen(),
            presenter.isSlow(),
            adviser.status(),
            adviser.advice(),
            whatIf.isThinking(),
            whatIf.reply(board),
            whatIf.slide());
    snapshot = new Snapshot(cause, board, hand, fresh, setting, document());
    news.add(snapshot);
    if (news.size() == 1) {
      try {
        for (Snapshot next; (next = news.peek()) != null; news.remove()) {
          for (Consumer<Snapshot> listener : List.copyOf(listeners)) {
            listener.accept(next);
          }
        }
      } finally {
        news.clear();
      }
    }
  }

  private void fail(Throwable failure) {
    computer.stop();
    adviser.cancel();
    presenter.settle();
    retreatIntoDocument();
    if (failure instanceof PluginFault fault) {
      answer(Hand.remarking(null, fault.text()));
      faults.accept(fault);
    } else if (failure instanceof InputException refused) {
      answer(Hand.remarking(null, refused.text()));
    } else if (failure instanceof CancellationException) {
      answer(Hand.remarking(null, PLAY.text("too-deep")));
    } else {
      throw new IllegalStateException(failure);
    }
  }

  /** An undo or a deletion may have removed the move that is shown before the rules failed. */
  private void retreatIntoDocument() {
    Node node = requireNonNull(board).node();
    Node kept = node.lastInTree();
    State state = board.state();
    if (!document().records().contains(node.record())) {
      GameRecord first = document().records().get(0);
      show(
          BoardState.unexplained(first.root(), first.start()),
          Hand.EMPTY,
          Cause.NAVIGATED,
          List.of());
    } else if (!kept.equals(node)) {
      while (state.ply() > kept.ply()) {
        state = requireNonNull(state.previous());
      }
      show(BoardState.unexplained(kept, state), Hand.EMPTY, Cause.NAVIGATED, List.of());
    }
  }
}
