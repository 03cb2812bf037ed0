package org.whyboard.host.ui.board;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.AccessibleContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

class ReserveGesturesTest {
  private final Referee referee = TestGames.referee("morris");
  private final Board board = referee.board();
  private final BoardView view = new BoardView();
  private final List<String> heard = new ArrayList<>();

  @BeforeEach
  void listen() {
    view.setSize(600, 480);
    show("white reserve:w9,b8");
    view.setListener(
        new BoardListener() {
          @Override
          public void chose(Cell cell) {
            heard.add(cell.name());
          }

          @Override
          public void choseReserve(Seat seat) {
            heard.add(seat.id());
          }
        });
  }

  private void show(String position) {
    view.show(Scene.of(board.position(position)), referee);
  }

  private Point tray(String seat) {
    Rectangle2D tray = requireNonNull(view.geometry()).bounds(board.seat(seat));
    return new Point((int) tray.getCenterX(), (int) tray.getCenterY());
  }

  private void drag(Point from, Point to) {
    send(MouseEvent.MOUSE_PRESSED, from);
    send(MouseEvent.MOUSE_DRAGGED, to);
    send(MouseEvent.MOUSE_RELEASED, to);
  }

  private void send(int kind, Point at) {
    view.dispatchEvent(new MouseEvent(view, kind, 0, 0, at.x, at.y, 1, false, MouseEvent.BUTTON1));
  }

  @Test
  void aDragFromTheMoversReserveEndsAsATapOnThePoint() {
    drag(tray("white"), view.pointOf(board.cell("d2")));
    assertThat(heard).containsExactly("d2");
  }

  @Test
  void nothingComesOutOfAnEmptyReserveOrAnotherSeats() {
    drag(tray("black"), view.pointOf(board.cell("d2")));
    drag(tray("white"), tray("black"));
    show("white reserve:b8");
    drag(tray("white"), view.pointOf(board.cell("d2")));
    assertThat(heard).isEmpty();
  }

  @Test
  void aTapOnAReserveIsReported() {
    drag(tray("black"), tray("black"));
    assertThat(heard).containsExactly("black");
  }

  @Test
  void aScreenReaderFindsThePointsAndThenTheReserves() {
    AccessibleContext context = view.getAccessibleContext();
    assertThat(context.getAccessibleChildrenCount()).isEqualTo(26);
    assertThat(context.getAccessibleChild(25).getAccessibleContext().getAccessibleName())
        .isEqualTo("Black: 8 in hand");
  }
}
