package org.whyboard.host.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay.Drawn;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Pen;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Move;
import org.whyboard.rules.Movement;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Position;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/**
 * Everything that one picture of a board shows.
 *
 * @param position the pieces that stand on the board
 * @param facing the seat whose pieces head up the picture, or null for the board as it is written
 * @param overlays the marks and paths
 * @param moving a pile that is in the air, and so not part of the position
 * @param cropped whether to show only the part of the board around the overlays
 */
public record Scene(
    Position position,
    @Nullable Seat facing,
    List<Overlay> overlays,
    @Nullable Moving moving,
    boolean cropped) {

  /** What a pile in the air is doing. */
  public enum Act {
    /** It glides, or is held by a hand. */
    GLIDE,
    JUMP,
    /** It comes from its reserve, or from high above. */
    ARRIVE,
    /** It is turned over. */
    TURN,
    /** It leaves the board. */
    LEAVE,
    /** It lifts, and its bottom piece slides under it. */
    TUCK
  }

  /**
   * A pile between cells. Whole numbers are the centres of cells.
   *
   * @param progress how far the act has got, from 0 to 1
   * @param from the cell that the act began on, if any
   */
  public record Moving(
      Pile pile, double file, double rank, Act act, double progress, @Nullable Cell from) {
    public Moving(Pile pile, double file, double rank) {
      this(pile, file, rank, Act.GLIDE, 0, null);
    }
  }

  public Scene {
    overlays = List.copyOf(overlays);
  }

  /** Returns a position with nothing drawn on it. */
  public static Scene of(Position position) {
    return new Scene(position, null, List.of(), null, false);
  }

  /** Returns the board just after one of a move's steps, with the way that the pile has come. */
  public static Scene of(List<Step> steps, int index) {
    return of(steps.get(index).after()).with(StepOverlays.upTo(steps, index));
  }

  /** Returns a move that is being considered, or as much of one as a path gives. */
  public static Scene of(State state, List<Cell> path) {
    return of(state.position()).with(MoveOverlays.of(Way.POSSIBLE, state, path));
  }

  /** Returns a refused attempt and its culprits. */
  public static Scene of(State state, List<Cell> attempt, Refusal refusal) {
    Scene scene = of(state.position()).with(MoveOverlays.of(Way.REFUSED, state, attempt));
    return scene.mark(Mark.CULPRIT, refusal.culprits());
  }

  /** Returns the board after a move's steps, with the move's path and what stopped it. */
  public static Scene ofMove(Position after, List<Step> steps) {
    return of(after).with(StepOverlays.summary(steps));
  }

  /** Returns the diagram of a rule: cropped, unless the rule is about the whole board. */
  public static Scene of(Demonstration example) {
    State state = example.state();
    Refusal refusal = example.refusal();
    if (refusal != null) {
      return of(state, example.path(), refusal).crop();
    }
    List<Step> steps = state.steps();
    Step shown = Objects.requireNonNull(example.step());
    int index = steps.stream().map(Step::reason).toList().indexOf(shown.reason());
    Set<Overlay> overlays = new LinkedHashSet<>(StepOverlays.upTo(steps, index));
    // A diagram that stopped half way along a row would teach that the rest stays as it is.
    while (turnsOver(shown) && index + 1 < steps.size() && turnsOver(steps.get(index + 1))) {
      overlays.addAll(StepOverlays.upTo(steps, ++index));
    }
    Scene scene = of(steps.get(index).after()).with(overlays);
    return shown.cells().isEmpty() ? scene : scene.crop();
  }

  /** Returns a frame of a step's animation, from progress 0 (before) to 1 (after). */
  public static Scene during(List<Step> steps, int index, double progress) {
    Step step = steps.get(index);
    Scene done = of(steps, index);
    List<Movement> movements = step.movements();
    if (progress >= 1 || movements.isEmpty()) {
      return done;
    }
    Cell from = movements.get(0).from();
    Cell to = step.cells().get(step.cells().size() - 1);
    Act act = act(step);
    if (act == Act.TURN && !turnsOver(step)) {
      return done;
    }
    List<Overlay> overlays = new ArrayList<>(done.overlays);
    overlays.remove(new Overlay.Marked(Mark.TURNED, to));
    if (act == Act.TUCK) {
      Moving lifted = new Moving(step.after().pile(to), to.file(), to.rank(), act, progress, from);
      return new Scene(step.after().with(to, Pile.EMPTY), null, overlays, lifted, false);
    }
    double share = Timeline.eased(progress);
    Pile pile =
        Pile.of(movements.stream().map(share < 0.5 ? Movement::piece : Movement::becomes).toList());
    if (from == null) {
      Position rest = step.after().with(to, step.before().pile(to));
      Moving coming = new Moving(pile, to.file(), to.rank(), act, share, null);
      return new Scene(rest, null, overlays, coming, false);
    }
    List<Piece> pieces = step.before().pile(from).pieces();
    Position rest =
        step.before().with(from, Pile.of(pieces.subList(movements.size(), pieces.size())));
    double file = from.file() + (to.file() - from.file()) * share;
    double rank = from.rank() + (to.rank() - from.rank()) * share;
    return new Scene(rest, null, overlays, new Moving(pile, file, rank, act, share, from), false);
  }

  private static Act act(Step step) {
    Movement top = step.movements().get(0);
    if (top.from() == null) {
      return Act.ARRIVE;
    } else if (top.to() == null) {
      return Act.LEAVE;
    } else if (top.from() == top.to()) {
      return Act.TURN;
    } else if (StepOverlays.carries(step)) {
      return Act.TUCK;
    }
    return StepOverlays.passed(step).isEmpty() ? Act.GLIDE : Act.JUMP;
  }

  /** Returns whether a step turns a piece over where it stands, so that it is another seat's. */
  public static boolean turnsOver(Step step) {
    return step.movements().stream().anyMatch(one -> one.piece().seat() != one.becomes().seat());
  }

  /** Returns how high the pile on a cell is, even if it has lifted to let a prisoner in. */
  int height(Cell cell) {
    return moving != null
            && moving.act == Act.TUCK
            && moving.file == cell.file()
            && moving.rank == cell.rank()
        ? moving.pile.height()
        : position.pile(cell).height();
  }

  boolean isOccupied(Cell cell) {
    return height(cell) > 0;
  }

  public Board board() {
    return position.board();
  }

  /** Returns this scene as a seat sees it; null shows the board as it is written. */
  public Scene turnedTo(@Nullable Seat seat) {
    return new Scene(position, seat, overlays, moving, cropped);
  }

  public Scene with(Overlay overlay) {
    return with(List.of(overlay));
  }

  public Scene with(Collection<? extends Overlay> added) {
    List<Overlay> all = new ArrayList<>(overlays);
    all.addAll(added);
    return new Scene(position, facing, all, moving, cropped);
  }

  /** Returns this scene with a move of the seat to move drawn on it in full, as a solution is. */
  public Scene with(Move move) {
    Way way = move.isCapture() ? Way.JUMP : Way.MOVE;
    return with(MoveOverlays.of(way, position.toMove(), move));
  }

  public Scene mark(Mark mark, Cell cell) {
    return with(new Overlay.Marked(mark, cell));
  }

  public Scene mark(Mark mark, Collection<Cell> cells) {
    return with(cells.stream().map(cell -> new Overlay.Marked(mark, cell)).toList());
  }

  /** Returns this scene with an annotator's arrows and marked cells. */
  public Scene annotated(List<Shape> shapes) {
    return with(
        shapes.stream()
            .map(shape -> new Drawn(Pen.valueOf(shape.colour().name()), shape.from(), shape.to()))
            .toList());
  }

  /** Returns this scene with a cell's pile lifted off and held at a place, as in a drag. */
  public Scene lifting(Cell from, double file, double rank) {
    Pile pile = position.pile(from);
    if (pile.isEmpty()) {
      return this;
    }
    Position rest = position.with(from, Pile.EMPTY);
    return new Scene(rest, facing, overlays, new Moving(pile, file, rank), cropped);
  }

  /** Returns this scene with a piece from the mover's reserve held at a place, as in a drag. */
  public Scene liftingReserve(double file, double rank) {
    Seat mover = position.toMove();
    if (position.reserve(mover) == 0) {
      return this;
    }
    Position rest = position.withReserve(mover, position.reserve(mover) - 1);
    Moving held = new Moving(Pile.of(List.of(mover.plain())), file, rank);
    return new Scene(rest, facing, overlays, held, cropped);
  }

  /** Returns this scene cut down to its overlays and the pieces near them. */
  Scene crop() {
    return new Scene(position, facing, overlays, moving, true);
  }
}
