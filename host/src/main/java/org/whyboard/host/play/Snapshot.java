package org.whyboard.host.play;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Shape;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** A session at one moment. Reading it runs no rules. Its record and node are the live ones. */
public final class Snapshot {
  /** The {@link #step} when a move is shown as a whole. */
  public static final int WHOLE_MOVE = -1;

  /** What other parts of the program have asked of the session. */
  record Setting(
      @Nullable Seat viewpoint,
      List<Shape> overlay,
      Set<Seat> playedElsewhere,
      boolean awaitsOthers) {}

  private final Cause cause;
  private final Place place;
  private final Hand hand;
  private final List<Step> fresh;
  private final Setting setting;
  private final int revision;

  Snapshot(Cause cause, Place place, Hand hand, List<Step> fresh, Setting setting, int revision) {
    this.cause = cause;
    this.place = place;
    this.hand = hand;
    this.fresh = fresh;
    this.setting = setting;
    this.revision = revision;
  }

  public Cause cause() {
    return cause;
  }

  public GameRecord record() {
    return node().record();
  }

  public Referee referee() {
    return state().referee();
  }

  /** Returns the record's move that is shown, or the one from which a preview starts. */
  public Node node() {
    return place.spot().node();
  }

  /** Returns the line that is being looked at outside the record, or null. */
  public @Nullable Preview preview() {
    return place.spot().preview();
  }

  /** Returns the game after the move that is shown. */
  public State state() {
    return place.state();
  }

  /** Returns the steps of the move that is shown. */
  public List<Step> steps() {
    return place.steps();
  }

  /** Returns the index of the step that is shown, or {@link #WHOLE_MOVE}. */
  public int step() {
    return place.step();
  }

  /** Returns the step that is shown, or null for a whole move. */
  public @Nullable Step currentStep() {
    return step() == WHOLE_MOVE ? null : steps().get(step());
  }

  /** Returns how many of the steps have happened on the board. */
  public int stepsDone() {
    return place.stepsDone();
  }

  /** Returns the steps that have happened since the snapshot before, for animating. */
  public List<Step> freshSteps() {
    return fresh;
  }

  /** Returns the pieces as the board shows them, which may be in the middle of a move. */
  public Position position() {
    List<Step> hops = hand.selection() == null ? List.of() : hand.selection().done();
    return hops.isEmpty() ? place.position() : hops.get(hops.size() - 1).after();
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
  public List<Cell> attempt() {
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

  public Set<Seat> playedElsewhere() {
    return setting.playedElsewhere();
  }

  /** Returns whether the computer should now be finding a move to {@link Session#submit}. */
  public boolean awaitsOthers() {
    return setting.awaitsOthers();
  }

  /** Returns a number that changes whenever the record does. */
  public int revision() {
    return revision;
  }

  public boolean hasNextMove() {
    return place.spot().next() != null;
  }

  public boolean hasPreviousMove() {
    return place.spot().previous() != null;
  }

  public boolean hasNextStep() {
    return stepsDone() < steps().size() || hasNextMove();
  }
}
