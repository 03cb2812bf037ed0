package org.whyboard.host.ui.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Seat;

/** Tells clicks, drags and drawing apart, and shows a gesture while it lasts. */
final class BoardMouse extends MouseAdapter {
  private final BoardView view;
  private @Nullable Cell start;
  private @Nullable Seat reserve;
  private Point pressed = new Point();
  private Point pointer = new Point();
  private int button;
  private boolean drawing;
  private boolean dragging;

  BoardMouse(BoardView view) {
    this.view = view;
  }

  void forget() {
    start = null;
    reserve = null;
    dragging = false;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    forget();
    view.keyboard().hide();
    view.requestFocusInWindow();
    if (view.isEnabled() && !SwingUtilities.isMiddleMouseButton(event)) {
      pressed = event.getPoint();
      pointer = pressed;
      button = event.getButton();
      // A Mac with one button marks Ctrl-click as the popup trigger.
      drawing =
          SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger() || event.isShiftDown();
      start = cellAt(pressed);
      reserve = drawing ? null : reserveAt(pressed);
    }
    view.repaint();
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    pointer = event.getPoint();
    if (!dragging && pointer.distance(pressed) > UIScale.scale(6)) {
      dragging = true;
      if (start != null && !drawing) {
        view.listener().lifted(start);
      }
    }
    view.repaint();
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    Cell from = start;
    Cell to = cellAt(event.getPoint());
    boolean dragged = dragging;
    Seat tray = reserve;
    if (event.getButton() != button) {
      return;
    }
    forget();
    view.repaint();
    if (from == null) {
      if (tray != null && !dragged) {
        view.listener().choseReserve(tray);
      } else if (to != null && offersPiece(tray)) {
        view.listener().droppedFromReserve(to);
      }
    } else if (drawing) {
      if (to != null) {
        view.listener().drew(from, to);
      }
    } else if (!dragged) {
      view.listener().chose(from);
    } else if (to == null) {
      view.listener().droppedOutside(from);
    } else {
      view.listener().dropped(from, to);
    }
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    Scene scene = view.scene();
    Cell cell = cellAt(event.getPoint());
    boolean onPiece = scene != null && cell != null && !scene.position().isEmpty(cell);
    boolean handy = onPiece || offersPiece(reserveAt(event.getPoint()));
    view.setCursor(handy ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
  }

  Scene decorate(Scene scene, Overlay.Pen pen) {
    Geometry geometry = view.geometry();
    Cell over = cellAt(pointer);
    if (geometry != null && dragging && offersPiece(reserve)) {
      Point2D place = geometry.place(pointer);
      Scene lifted = scene.liftingReserve(place.getX(), place.getY());
      return over == null ? lifted : lifted.mark(Overlay.Mark.CURSOR, over);
    } else if (start == null || geometry == null) {
      return scene;
    } else if (drawing) {
      return over == null ? scene : scene.with(new Overlay.Drawn(pen, start, over));
    } else if (!dragging || !view.listener().canDrag(start)) {
      return scene;
    }
    Point2D place = geometry.place(pointer);
    Scene lifted = scene.lifting(start, place.getX(), place.getY());
    return over == null || over == start ? lifted : lifted.mark(Overlay.Mark.CURSOR, over);
  }

  /** Whether a piece may be taken out of a seat's reserve. */
  private boolean offersPiece(@Nullable Seat seat) {
    Scene scene = view.scene();
    return scene != null
        && seat != null
        && seat == scene.position().toMove()
        && scene.position().reserve(seat) > 0
        && view.listener().canDragReserve();
  }

  private @Nullable Seat reserveAt(Point point) {
    Geometry geometry = view.geometry();
    return geometry == null ? null : geometry.reserveAt(point);
  }

  private @Nullable Cell cellAt(Point point) {
    Geometry geometry = view.geometry();
    return geometry == null ? null : geometry.cellAt(point);
  }
}
