package org.whyboard.host.ui.present;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Seat;

/** What a teacher does to the picture without changing the show: drawing, turning and blanking. */
final class Chalk {
  static final Overlay.Pen PEN = Overlay.Pen.BLUE;

  private final Runnable changed;
  private final List<Overlay> drawings = new ArrayList<>();
  private boolean drawing;
  private boolean blank;
  private @Nullable Cell anchor;

  /** The seat that the board is turned to, by id, since each chapter has seats of its own. */
  private String facing = "";

  Chalk(Runnable changed) {
    this.changed = changed;
  }

  boolean isDrawing() {
    return drawing;
  }

  void toggleDrawing() {
    drawing = !drawing;
    anchor = null;
    changed.run();
  }

  /** Takes one end of an arrow. The same cell twice makes a ring. */
  void touch(Cell cell) {
    if (anchor == null) {
      anchor(cell);
    } else {
      draw(anchor, cell);
    }
  }

  void anchor(Cell cell) {
    anchor = cell;
    changed.run();
  }

  /** Draws a shape, or rubs it out if it is there. */
  void draw(Cell from, Cell to) {
    Overlay shape = new Overlay.Drawn(PEN, from, to);
    if (!drawings.remove(shape)) {
      drawings.add(shape);
    }
    anchor = null;
    changed.run();
  }

  void erase() {
    forget();
    changed.run();
  }

  /** Drops the drawings, and the pen so that the next click on the board is a move or an answer. */
  void forget() {
    drawings.clear();
    anchor = null;
    drawing = false;
  }

  boolean isBlank() {
    return blank;
  }

  void setBlank(boolean black) {
    blank = black;
    changed.run();
  }

  void face(@Nullable Seat seat) {
    facing = seat == null ? "" : seat.id();
    changed.run();
  }

  /** Turns the board to the next seat that sees it differently. */
  void turn(Board board) {
    Seat now = facing(board);
    Seat next = (now == null ? board.seats().get(0) : now).next();
    boolean firstIsUsual = board.seats().get(0).forward().ranks() > 0;
    face(now == null && !firstIsUsual ? board.seats().get(0) : next);
  }

  @Nullable Seat facing(Board board) {
    return board.seats().stream().filter(seat -> seat.id().equals(facing)).findFirst().orElse(null);
  }

  Scene over(Scene scene) {
    Scene drawn = scene.with(drawings).turnedTo(facing(scene.board()));
    return anchor == null ? drawn : drawn.mark(Overlay.Mark.SELECTED, anchor);
  }
}
