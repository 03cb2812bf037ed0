package org.whyboard.host.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.scene.Timeline;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.Step;

/** Decides what the board shows for a moment of a session. */
public final class Scenes {
  private Scenes() {}

  /** Returns the picture that the live board shows when it is still. */
  public static Scene of(Snapshot now) {
    Presentation presentation = now.presentation();
    Scene scene =
        presentation == null || now.coversSlide() ? action(now) : presentation.slide().scene();
    if (presentation == null && now.preview() == null && now.stepsDone() == now.steps().size()) {
      scene = scene.annotated(now.node().shapes());
    }
    return scene
        .mark(Mark.MUST_MOVE, compelled(now))
        .mark(Mark.OPEN, placings(now))
        .annotated(now.overlay())
        .turnedTo(now.viewpoint());
  }

  /**
   * Returns what the board plays on its way to that picture.
   *
   * @param dropped where a hand has just carried the pile, so that it need not travel there again
   */
  public static Timeline motion(Snapshot now, @Nullable Cell dropped) {
    Selection held = now.selection();
    List<Step> fresh = now.freshSteps();
    List<Step> steps = held == null ? now.steps() : held.done();
    int end = held == null ? now.stepsDone() : steps.size();
    if (fresh.size() > end) { // A slide plays a whole round.
      steps = fresh;
      end = fresh.size();
    }
    List<Cell> way = fresh.isEmpty() ? List.of() : fresh.get(0).cells();
    boolean travelled = !way.isEmpty() && way.get(way.size() - 1) == dropped;
    return new Timeline(steps, end - fresh.size() + (travelled ? 1 : 0), end);
  }

  /** Returns an arrow for each hop or a ring for a placing, and a ring on each chosen piece. */
  public static List<Shape> suggesting(Move move) {
    List<Shape> shapes = new ArrayList<>();
    if (move.hops() == 0) {
      shapes.add(new Shape(Shape.Colour.BLUE, move.to(), move.to()));
    }
    for (int hop = 1; hop <= move.hops(); hop++) {
      shapes.add(new Shape(Shape.Colour.BLUE, move.cell(hop - 1), move.cell(hop)));
    }
    move.chosen().forEach(cell -> shapes.add(new Shape(Shape.Colour.RED, cell, cell)));
    return shapes;
  }

  /** Returns a piece in hand with its targets, and what ends each of its slides. */
  private static Scene of(Position start, Selection held) {
    List<Step> hops = held.done();
    Scene scene =
        hops.isEmpty() ? Scene.of(start) : Scene.ofMove(hops.get(hops.size() - 1).after(), hops);
    scene = scene.mark(Mark.SELECTED, held.cell()).mark(Mark.CAPTURED, held.captured());

    for (Step stop : held.stops()) {
      List<Cell> cells = stop.cells();
      scene =
          scene
              .with(new Overlay.Trail(Way.POSSIBLE, List.of(held.cell(), cells.get(0))))
              .with(new Overlay.Barrier(cells.get(0), Objects.requireNonNull(stop.direction())))
              .mark(Mark.BLOCKER, cells.subList(1, cells.size()));
    }
    return scene.mark(Mark.TARGET, held.targets());
  }

  private static Scene action(Snapshot now) {
    Selection held = now.selection();
    Refusal refusal = now.refusal();
    Position position = now.position();
    Cell inspected = now.inspected();
    if (now.presentation() != null && inspected != null && held == null) {
      return Scene.of(position).mark(Mark.FOCUS, inspected);
    } else if (refusal != null && held != null && held.prompt() != null) {
      return of(now.state().position(), held).mark(Mark.CULPRIT, refusal.culprits());
    } else if (refusal != null) {
      Scene scene =
          held == null
              ? Scene.of(now.state(), now.attempt(), refusal)
              : Scene.of(position).mark(Mark.CULPRIT, refusal.culprits());
      return held == null ? scene : scene.mark(Mark.SELECTED, held.cell());
    } else if (held != null) {
      return of(now.state().position(), held);
    }
    return now.currentStep() == null
        ? Scene.ofMove(position, now.steps())
        : Scene.of(now.steps(), now.step());
  }

  private static List<Cell> compelled(Snapshot now) {
    boolean settled = now.invitesMove() && now.selection() == null && now.refusal() == null;
    return settled && now.state().compulsion() != null
        ? now.state().moves().stream().map(Move::from).distinct().toList()
        : List.of();
  }

  /** Returns where a piece may be placed, unless any empty cell will do. */
  private static List<Cell> placings(Snapshot now) {
    if (!now.invitesMove() || now.selection() != null || now.isComputersTurn()) {
      return List.of();
    }
    Position position = now.state().position();
    List<Cell> legal =
        now.state().moves().stream().filter(Move::isPlacing).map(Move::to).distinct().toList();
    boolean anywhere =
        position.board().cells().stream().filter(position::isEmpty).allMatch(legal::contains);
    return anywhere ? List.of() : legal;
  }
}
