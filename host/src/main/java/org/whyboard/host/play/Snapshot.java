package org.whyboard.host.play;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.present.Slide;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** A session at one moment. Reading it runs no rules. Its record and node are the live ones. */
public final class Snapshot {

  /** What other parts of the program have asked of the session. */
  record Setting(
      @Nullable Seat viewpoint,
      List<Shape> overlay,
      Set<Seat> computerSeats,
      boolean computersTurn,
      boolean computerIsDue,
      boolean fullScreen,
      boolean slow,
      @Nullable Text searching,
      @Nullable Advice advice,
      boolean awaitsReply,
      @Nullable Advice reply,
      int replySlide) {}

  private final Cause cause;
  private final BoardState board;
  private final Hand hand;
  private final List<Step> fresh;
  private final Setting setting;
  private final Document document;
  private final int revision;

  Snapshot(
      Cause cause,
      BoardState board,
      Hand hand,
      List<Step> fresh,
      Setting setting,
      Document document) {
    this.cause = cause;
    this.board = board;
    this.hand = hand;
    this.fresh = fresh;
    this.setting = setting;
    this.document = document;
    this.revision = document.revision();
  }

  public Cause cause() {
    return cause;
  }

  public Document document() {
    return document;
  }

  /** Returns the place of the record that is shown among the document's, counted from 0. */
  public int chapter() {
    return document.records().indexOf(record());
  }

  /** Returns what was wrong in the text of the record that is shown. */
  public List<RecordProblem> problems() {
    return document.problems(record());
  }

  public GameRecord record() {
    return node().record();
  }

  public Referee referee() {
    return state().referee();
  }

  /** Returns the record's move that is shown, or the one from which a preview starts. */
  public Node node() {
    return board.cursor().node();
  }

  /** Returns the record's move that is shown, or the one that was left to look at a preview. */
  public Node home() {
    return board.cursor().home();
  }

  /** Returns the line that is being looked at outside the record, or null. */
  public @Nullable Preview preview() {
    return board.cursor().preview();
  }

  /** Returns the game after the move that is shown. */
  public State state() {
    return board.state();
  }

  /** Returns the steps of the move that is shown. */
  public List<Step> steps() {
    return board.steps();
  }

  /** Returns the index of the step that is shown, or {@link Slide#WHOLE_MOVE}. */
  public int step() {
    return board.step();
  }

  /** Returns the step that is shown, or null for a whole move. */
  public @Nullable Step currentStep() {
    return step() == Slide.WHOLE_MOVE ? null : steps().get(step());
  }

  /** Returns how many of the steps have happened on the board. */
  public int stepsDone() {
    return board.stepsDone();
  }

  /** Returns the steps that have happened since the snapshot before, for animating. */
  List<Step> freshSteps() {
    return fresh;
  }

  /** Returns the steps that the slide plays, which may be those of several moves. */
  List<Step> playedSteps() {
    return board.played();
  }

  /** Returns the pieces as the board shows them, which may be in the middle of a move. */
  public Position position() {
    List<Step> hops = hand.selection() == null ? List.of() : hand.selection().done();
    return hops.isEmpty() ? board.position() : hops.get(hops.size() - 1).after();
  }

  /** Returns what the game counts in that position, or null until the rules have been asked. */
  public @Nullable List<Score> scores() {
    Selection held = hand.selection();
    return held == null ? board.scores().get(board.position()) : held.scores();
  }

  /** Returns the cell that was last pointed at, for looking into its pile, or null. */
  public @Nullable Cell chosen() {
    return hand.chosen();
  }

  /** Returns the piece in hand, or null. */
  public @Nullable Selection selection() {
    return hand.selection();
  }

  /** Returns the cells of the last attempt, or of the piece in hand. */
  List<Cell> attempt() {
    return hand.attempt();
  }

  /** Returns the rule that the last attempt broke, or null. */
  public @Nullable Refusal refusal() {
    return hand.refusal();
  }

  /** Returns why the last request came to nothing where no rule is the cause, or null. */
  public @Nullable Text remark() {
    return hand.remark();
  }

  /** Returns whether there is a piece in hand, a refusal or a remark for putting away. */
  public boolean isHandling() {
    return !hand.equals(Hand.EMPTY);
  }

  /** Returns the seat that the board is turned to, or null if it lies as usual. */
  public @Nullable Seat viewpoint() {
    return setting.viewpoint();
  }

  /** Returns the arrows and marks that are shown for now and are not in the record. */
  public List<Shape> overlay() {
    return setting.overlay();
  }

  public Set<Seat> computerSeats() {
    return setting.computerSeats();
  }

  /** Returns whether play has reached a turn of the computer's, even if it is waiting. */
  public boolean isComputersTurn() {
    return setting.computersTurn();
  }

  /**
   * Returns whether the computer should now be finding a move. It waits for a class that is
   * looking.
   */
  public boolean awaitsComputer() {
    Presentation presentation = presentation();
    return setting.computerIsDue()
        && (presentation == null || (presentation.isAtRest() && !coversSlide()));
  }

  /** Returns the presentation that is running, if any. Answers must then stay out of the window. */
  public @Nullable Presentation presentation() {
    return board.presentation();
  }

  /** Returns whether the presentation is on the projector, and not in the window. */
  public boolean isFullScreen() {
    return setting.fullScreen();
  }

  /** Returns whether a class has been kept waiting long enough to be told. */
  public boolean isSlow() {
    return setting.slow();
  }

  /** Returns what the computer has been asked and is still working on, or null. */
  public @Nullable Text searching() {
    return setting.searching();
  }

  /** Returns the hint or the solver's answer, or null. */
  public @Nullable Advice advice() {
    return setting.advice();
  }

  /** Returns whether the computer is working on "What if?". */
  public boolean awaitsReply() {
    return setting.awaitsReply();
  }

  /** Returns the answer to "What if?" while the board is on its line, or null. */
  public @Nullable Advice reply() {
    return setting.reply();
  }

  /** Returns which of that answer's slides a class is reading. */
  int replySlide() {
    return setting.replySlide();
  }

  /** Returns the cell whose pile somebody has asked to look into, in a game that has piles. */
  public @Nullable Cell inspected() {
    Cell cell = chosen();
    return cell != null
            && attempt().size() < 2
            && referee().board().isStacking()
            && !position().isEmpty(cell)
        ? cell
        : null;
  }

  /**
   * Returns whether the board is at the end of a move, and no slide has other things to say about
   * it.
   */
  boolean invitesMove() {
    Presentation presentation = presentation();
    return stepsDone() == steps().size() && (presentation == null || presentation.invitesMove());
  }

  /** Returns whether the answer to a gesture takes the place of the presentation's slide. */
  public boolean coversSlide() {
    return selection() != null || refusal() != null || inspected() != null;
  }

  /** Returns a number that changes whenever the record does. */
  public int revision() {
    return revision;
  }

  public boolean hasNextMove() {
    return board.cursor().next() != null;
  }

  public boolean hasPreviousMove() {
    return board.cursor().previous() != null;
  }

  public boolean hasNextStep() {
    return stepsDone() < steps().size() || hasNextMove();
  }
}
