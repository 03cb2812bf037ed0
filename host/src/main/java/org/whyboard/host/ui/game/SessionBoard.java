package org.whyboard.host.ui.game;

import java.awt.BorderLayout;
import java.awt.Rectangle;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Scenes;
import org.whyboard.host.play.Selection;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Shape;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.ui.board.BoardListener;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;

/** A session's board: animated, playable and open to drawing. */
public final class SessionBoard extends JPanel {
  private final Session session;
  private final BoardView view = new BoardView();
  private final StepAnimation animation = new StepAnimation(this::frame, this::settle);
  private final Runnable stopListening;
  private Runnable releaseComputer = () -> {};
  private Shape.Colour pen = Shape.Colour.GREEN;

  /** Where a hand has just carried the pile, so that it need not travel again. */
  private @Nullable Cell carried;

  private boolean drawing;
  private @Nullable Cell anchor;

  public SessionBoard(Session session) {
    super(new BorderLayout());
    this.session = session;
    setOpaque(false);
    add(view);
    view.setListener(new Hands());
    stopListening = session.listen(this::update);
    settle();
  }

  public BoardView view() {
    return view;
  }

  /** Returns how wide the board and its reserves are when they fill a height. */
  public int widthAt(int height) {
    Scene scene = view.scene();
    Rectangle roomy = new Rectangle(height * Board.MAX_SIDE, height);
    return scene == null ? height : (int) Math.ceil(Geometry.of(scene, roomy).bounds().getWidth());
  }

  public void setPen(Shape.Colour colour) {
    pen = colour;
    view.setPen(Overlay.Pen.valueOf(colour.name()));
  }

  /** While this is on, two taps draw an arrow, so that drawing needs no right button. */
  public void setDrawing(boolean on) {
    if (on != drawing) {
      drawing = on;
      anchor = null;
      settle();
    }
  }

  /** Stops following the session. */
  public void dispose() {
    stopListening.run();
    settle();
  }

  private void update(Snapshot now) {
    if (!now.cause().replacesBoard()) {
      if (!animation.isRunning() && carried == null) {
        show(now);
      }
      return;
    }
    anchor = null;
    if (isShowing() && animation.start(Scenes.motion(now, carried), now.presentation() != null)) {
      Runnable earlier = releaseComputer;
      releaseComputer = session.computer().hold();
      earlier.run();
    } else {
      settle();
    }
  }

  private void frame(Scene scene) {
    Snapshot now = session.now();
    carried = null;
    view.show(scene.turnedTo(now.viewpoint()), now.referee());
  }

  private void settle() {
    animation.stop();
    carried = null;
    Snapshot now = session.snapshot();
    if (now != null) {
      show(now);
    }
    releaseComputer.run();
  }

  private void show(Snapshot now) {
    Scene scene = Scenes.of(now);
    view.show(anchor == null ? scene : scene.mark(Overlay.Mark.SELECTED, anchor), now.referee());
  }

  private final class Hands implements BoardListener {
    @Override
    public void chose(Cell cell) {
      if (!drawing) {
        session.input().choose(cell);
      } else if (anchor == null) {
        anchor = cell;
        settle();
      } else {
        drew(anchor, cell);
      }
    }

    @Override
    public boolean canDrag(Cell cell) {
      Snapshot now = session.snapshot();
      Selection held = now == null ? null : now.selection();
      return held != null && held.cell() == cell && held.prompt() == null;
    }

    @Override
    public void lifted(Cell cell) {
      if (!drawing) {
        session.input().lift(cell);
      }
    }

    @Override
    public void dropped(Cell from, Cell to) {
      if (drawing) {
        drew(from, to);
        return;
      }
      Snapshot now = session.snapshot();
      if (now != null && from != to && canDrag(from)) {
        // It waits where it was dropped until the rules have answered.
        animation.stop();
        view.show(Scenes.of(now).lifting(from, to.file(), to.rank()), now.referee());
        carried = to;
      }
      session.input().drop(to);
      settleUnlessAnswered();
    }

    @Override
    public boolean canDragReserve() {
      Snapshot now = session.snapshot();
      return !drawing
          && now != null
          && now.selection() == null
          && now.state().outcome() == null
          && now.stepsDone() == now.steps().size();
    }

    @Override
    public void droppedFromReserve(Cell to) {
      Snapshot now = session.now();
      animation.stop();
      view.show(Scenes.of(now).liftingReserve(to.file(), to.rank()), now.referee());
      carried = to;
      session.input().choose(to);
      settleUnlessAnswered();
    }

    private void settleUnlessAnswered() {
      session.whenIdle(
          () -> {
            if (carried != null) {
              settle();
            }
          });
    }

    @Override
    public void droppedOutside(Cell from) {
      if (canDrag(from)) {
        session.input().putBack();
      }
    }

    @Override
    public void drew(Cell from, Cell to) {
      anchor = null;
      session.editor().toggleShape(new Shape(pen, from, to));
    }

    @Override
    public boolean cancelled() {
      Snapshot now = session.snapshot();
      boolean busy = now != null && now.isHandling();
      if (busy) {
        session.input().putBack();
      }
      return busy;
    }
  }
}
