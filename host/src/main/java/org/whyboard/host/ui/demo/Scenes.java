package org.whyboard.host.ui.demo;

import java.util.List;
import java.util.Objects;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Overlay.Mark;
import org.whyboard.host.scene.Overlay.Way;
import org.whyboard.host.scene.Scene;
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
    Scene scene = action(now);
    if (now.preview() == null && now.stepsDone() == now.steps().size()) {
      scene = scene.with(drawn(now.node().shapes()));
    }
    return scene.with(drawn(now.overlay())).turnedTo(now.viewpoint());
  }

  /** Returns a piece in hand with its targets, and what ends each of its slides. */
  public static Scene of(Position start, Selection held) {
    List<Step> hops = held.done();
    Scene scene =
        hops.isEmpty() ? Scene.of(start) : Scene.ofMove(hops.get(hops.size() - 1).after(), hops);
    scene = scene.mark(Mark.SELECTED, held.cell());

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
    if (refusal != null) {
      Scene scene =
          now.attempt().size() > 1
              ? Scene.of(position, now.attempt(), refusal)
              : Scene.of(position).mark(Mark.CULPRIT, refusal.culprits());
      return held == null ? scene : scene.mark(Mark.SELECTED, held.cell());
    } else if (held != null) {
      return of(now.state().position(), held);
    }
    Scene scene =
        now.currentStep() == null
            ? Scene.ofMove(position, now.steps())
            : Scene.of(now.steps(), now.step());
    return scene.mark(Mark.MUST_MOVE, compelled(now));
  }

  private static List<Cell> compelled(Snapshot now) {
    boolean settled = now.stepsDone() == now.steps().size();
    return settled && now.state().compulsion() != null
        ? now.state().moves().stream().map(Move::from).distinct().toList()
        : List.of();
  }

  private static List<Overlay.Drawn> drawn(List<Shape> shapes) {
    return shapes.stream()
        .map(shape -> new Overlay.Drawn(pen(shape.colour()), shape.from(), shape.to()))
        .toList();
  }

  static Overlay.Pen pen(Shape.Colour colour) {
    return Overlay.Pen.valueOf(colour.name());
  }
}
