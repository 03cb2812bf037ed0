package org.whyboard.host.ui.board;

import java.awt.Component;
import java.awt.event.ActionEvent;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Geometry;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Direction;
import org.whyboard.rules.Position;

/**
 * The keyboard's place on the board. It appears on Tab or Enter and goes on Escape or a click, so
 * that the arrow keys otherwise reach whatever steps through the game.
 */
final class BoardCursor implements FocusListener {
  private final BoardView view;
  private @Nullable Cell cell;
  private @Nullable Cell arrowStart;
  private boolean active;

  BoardCursor(BoardView view) {
    this.view = view;
  }

  void install() {
    view.addFocusListener(this);
    bind("UP", () -> active, () -> move(Direction.NORTH));
    bind("RIGHT", () -> active, () -> move(Direction.EAST));
    bind("DOWN", () -> active, () -> move(Direction.SOUTH));
    bind("LEFT", () -> active, () -> move(Direction.WEST));
    bind("ENTER", view::isEnabled, this::press);
    bind("SPACE", () -> active, this::press);
    bind("shift ENTER", () -> active, this::draw);
    bind("ESCAPE", () -> active, this::cancel);
  }

  private void bind(String key, BooleanSupplier applies, Runnable effect) {
    view.getInputMap().put(KeyStroke.getKeyStroke(key), key);
    view.getActionMap()
        .put(
            key,
            new AbstractAction() {
              @Override
              public boolean isEnabled() {
                return applies.getAsBoolean();
              }

              @Override
              public void actionPerformed(ActionEvent event) {
                effect.run();
              }
            });
  }

  @Nullable Cell shownCell() {
    return active ? place() : null;
  }

  private @Nullable Cell place() {
    Scene scene = view.scene();
    if (cell == null && scene != null) {
      Position position = scene.position();
      List<Cell> cells = scene.board().cells();
      cell =
          cells.stream()
              .filter(each -> position.pile(each).isOwnedBy(position.toMove()))
              .findFirst()
              .orElse(cells.get(0));
    }
    return cell;
  }

  void activate() {
    active = true;
    arrive();
  }

  void hide() {
    active = false;
    arrowStart = null;
    view.repaint();
  }

  void forget() {
    cell = null;
    arrowStart = null;
  }

  private void move(Direction onScreen) {
    Geometry geometry = view.geometry();
    Cell from = place();
    if (geometry != null && from != null) {
      cell = geometry.next(from, onScreen);
      arrive();
    }
  }

  private void arrive() {
    Cell now = place();
    if (now != null) {
      view.select(now.index());
    }
    view.repaint();
  }

  private void press() {
    Cell now = shownCell();
    if (now == null) {
      activate();
    } else {
      view.listener().chose(now);
    }
  }

  private void draw() {
    Cell from = arrowStart;
    Cell now = place();
    arrowStart = from == null ? now : null;
    if (from != null && now != null) {
      view.listener().drew(from, now);
    }
    view.repaint();
  }

  private void cancel() {
    if (arrowStart != null) {
      arrowStart = null;
      view.repaint();
    } else if (!view.listener().cancelled()) {
      hide();
    }
  }

  Scene decorate(Scene scene, Overlay.Pen pen) {
    Cell now = shownCell();
    if (now == null) {
      return scene;
    }
    Scene marked = scene.mark(Overlay.Mark.CURSOR, now);
    return arrowStart == null ? marked : marked.with(new Overlay.Drawn(pen, arrowStart, now));
  }

  @Override
  public void focusGained(FocusEvent event) {
    FocusEvent.Cause cause = event.getCause();
    boolean tabbed =
        cause == FocusEvent.Cause.TRAVERSAL_FORWARD || cause == FocusEvent.Cause.TRAVERSAL_BACKWARD;
    // The focus also passes on by itself when a component goes; that is no request for a cursor.
    Component before = event.getOppositeComponent();
    if (tabbed && before != null && before.isShowing() && before.isEnabled()) {
      activate();
    }
  }

  @Override
  public void focusLost(FocusEvent event) {
    if (!event.isTemporary()) {
      hide();
    }
  }
}
