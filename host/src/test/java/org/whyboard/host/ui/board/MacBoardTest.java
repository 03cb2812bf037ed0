package org.whyboard.host.ui.board;

import static javax.accessibility.AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY;
import static javax.accessibility.AccessibleContext.ACCESSIBLE_DESCRIPTION_PROPERTY;
import static javax.accessibility.AccessibleContext.ACCESSIBLE_SELECTION_PROPERTY;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import org.junit.jupiter.api.Test;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.store.Platform;
import org.whyboard.host.testing.Platforms;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Referee;

/** The events that a Mac sends to the board, and those that it passes on to VoiceOver. */
class MacBoardTest {
  private final Referee referee = TestGames.referee("outwit");
  private final Map<String, Object> fired = new LinkedHashMap<>();

  @Test
  void ctrlClickDraws() {
    BoardView view = board(Platforms.MAC);
    List<Cell> drawn = new ArrayList<>();
    view.setListener(
        new BoardListener() {
          @Override
          public void drew(Cell from, Cell to) {
            drawn.addAll(List.of(from, to));
          }
        });
    List<Cell> path = referee.board().path("f4-f1");
    int held = InputEvent.CTRL_DOWN_MASK | InputEvent.BUTTON1_DOWN_MASK;
    send(view, MouseEvent.MOUSE_PRESSED, path.get(0), held);
    send(view, MouseEvent.MOUSE_RELEASED, path.get(1), InputEvent.CTRL_DOWN_MASK);
    assertThat(drawn).isEqualTo(path);
  }

  @Test
  void theCursorsCellIsBothAContextAndAnAccessible() {
    BoardView view = board(Platforms.MAC);
    view.startKeyboard();
    assertThat(fired).containsKey(ACCESSIBLE_SELECTION_PROPERTY);
    assertThat(fired.get(ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY))
        .isInstanceOf(Accessible.class)
        .isInstanceOfSatisfying(
            AccessibleContext.class,
            cell -> assertThat(cell.getAccessibleName()).isEqualTo(selectedIn(view)));
    assertThat(selectedIn(view)).contains(view.cursorCell().name());
  }

  @Test
  void newsIsASelectedItemOnAMac() {
    BoardView view = board(Platforms.MAC);
    view.announce("It stops on f1.");
    assertThat(fired).containsKey(ACCESSIBLE_SELECTION_PROPERTY);
    assertThat(selectedIn(view)).isEqualTo("It stops on f1.");
  }

  @Test
  void newsIsOnlyADescriptionElsewhere() {
    BoardView view = board(Platforms.WINDOWS);
    view.announce("It stops on f1.");
    assertThat(fired).isEqualTo(Map.of(ACCESSIBLE_DESCRIPTION_PROPERTY, "It stops on f1."));
    assertThat(view.getAccessibleContext().getAccessibleChildrenCount()).isEqualTo(90);
  }

  private BoardView board(Platform platform) {
    BoardView view = new BoardView(platform);
    view.setSize(500, 500);
    view.show(Scene.of(referee.start().position()), referee);
    view.getAccessibleContext()
        .addPropertyChangeListener(
            event -> fired.put(event.getPropertyName(), event.getNewValue()));
    return view;
  }

  private static String selectedIn(BoardView view) {
    Accessible item =
        view.getAccessibleContext().getAccessibleSelection().getAccessibleSelection(0);
    return item.getAccessibleContext().getAccessibleName();
  }

  private static void send(BoardView view, int id, Cell cell, int held) {
    Point at = view.pointOf(cell);
    boolean popup = id == MouseEvent.MOUSE_PRESSED;
    view.dispatchEvent(new MouseEvent(view, id, 0, held, at.x, at.y, 1, popup, MouseEvent.BUTTON1));
  }
}
