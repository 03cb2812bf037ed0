package org.whyboard.host.ui.board;

import static org.whyboard.host.text.Messages.UI_BOARD;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.CellNames;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Painter;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.store.Platform;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** Shows a scene as large as fits, and reports clicks, drags and keys to a listener. */
public final class BoardView extends SpokenView {
  private final BoardMouse mouse = new BoardMouse(this);
  private final BoardCursor cursor = new BoardCursor(this);
  private BoardListener listener = new BoardListener() {};
  private Painter painter = Painter.forScreen(ScreenPalette.palette());
  private @Nullable Scene scene;
  private @Nullable Referee referee;
  private Overlay.Pen pen = Overlay.Pen.GREEN;

  public BoardView() {
    this(Platform.current());
  }

  BoardView(Platform platform) {
    super(platform);
    setName("board");
    setFocusable(true);
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    cursor.install();
  }

  public void setListener(BoardListener newListener) {
    listener = newListener;
  }

  /** Shows a scene. The referee only lends its names for pieces to screen readers. */
  public void show(Scene newScene, Referee names) {
    if (scene != null && scene.board() != newScene.board()) {
      mouse.forget();
      cursor.forget();
    }
    scene = newScene;
    referee = names;
    repaint();
  }

  public @Nullable Scene scene() {
    return scene;
  }

  /** Chooses the colour of an arrow while it is being drawn. */
  public void setPen(Overlay.Pen newPen) {
    pen = newPen;
  }

  /** Takes the focus and shows the cursor that the arrow keys move. */
  public void startKeyboard() {
    requestFocusInWindow();
    cursor.activate();
  }

  /** Returns the cell that the keyboard is on, or null while the arrow keys do other work. */
  public @Nullable Cell cursorCell() {
    return cursor.shownCell();
  }

  /** Returns the middle of a cell in this component. */
  public Point pointOf(Cell cell) {
    Point2D centre = Objects.requireNonNull(geometry()).centre(cell);
    return new Point((int) centre.getX(), (int) centre.getY());
  }

  /** Returns where the cells are, or null while there is no scene. */
  public @Nullable Geometry geometry() {
    return scene == null ? null : Geometry.of(scene, new Rectangle(getSize()));
  }

  BoardListener listener() {
    return listener;
  }

  BoardCursor keyboard() {
    return cursor;
  }

  @Override
  public Dimension getPreferredSize() {
    return isPreferredSizeSet() ? super.getPreferredSize() : UIScale.scale(new Dimension(480, 480));
  }

  @Override
  public Dimension getMinimumSize() {
    return isMinimumSizeSet() ? super.getMinimumSize() : UIScale.scale(new Dimension(120, 120));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (painter.palette() != ScreenPalette.palette()) {
      painter = Painter.forScreen(ScreenPalette.palette());
    }
    if (scene != null) {
      Scene shown = cursor.decorate(mouse.decorate(scene, pen), pen);
      painter.paint((Graphics2D) graphics, shown, new Rectangle(getSize()));
    }
  }

  /** Returns a cell for screen readers. */
  private PaintedItem accessible(Cell cell) {
    Scene shown = Objects.requireNonNull(scene);
    Text name = CellNames.of(shown, Objects.requireNonNull(referee), cell);
    return new PaintedItem(
        this,
        cell.index(),
        Language.say(name),
        Objects.requireNonNull(geometry()).bounds(cell).getBounds(),
        cell == cursorCell(),
        () -> listener.chose(cell));
  }

  private PaintedItem reserve(Position position, Seat seat, int index) {
    return new PaintedItem(
        this,
        index,
        UI_BOARD.say("reserve", Objects.requireNonNull(referee).name(seat), position.reserve(seat)),
        Objects.requireNonNull(geometry()).bounds(seat).getBounds(),
        false,
        () -> listener.choseReserve(seat));
  }

  @Override
  protected String spokenName() {
    return UI_BOARD.say("board");
  }

  @Override
  protected int itemCount() {
    if (scene == null) {
      return 0;
    }
    Board board = scene.board();
    return board.cells().size() + (board.hasReserves() ? board.seats().size() : 0);
  }

  @Override
  protected PaintedItem item(int index) {
    Scene shown = Objects.requireNonNull(scene);
    List<Cell> cells = shown.board().cells();
    return index < cells.size()
        ? accessible(cells.get(index))
        : reserve(shown.position(), shown.board().seats().get(index - cells.size()), index);
  }
}
