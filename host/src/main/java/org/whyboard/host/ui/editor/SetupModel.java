package org.whyboard.host.ui.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** The set-up being edited, with its earlier versions for undo. */
final class SetupModel {
  private record Version(Referee referee, Position position) {}

  private final Deque<Version> earlier = new ArrayDeque<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Version current;
  private @Nullable Cell selected;

  SetupModel(Referee referee, Position position) {
    current = new Version(referee, position);
  }

  Referee referee() {
    return current.referee;
  }

  Position position() {
    return current.position;
  }

  /** Returns the cell whose pile is listed piece by piece. */
  @Nullable Cell selected() {
    return selected;
  }

  void listen(Runnable listener) {
    listeners.add(listener);
  }

  void select(@Nullable Cell cell) {
    selected = cell;
    listeners.forEach(Runnable::run);
  }

  void edit(UnaryOperator<Position> change) {
    Position changed = change.apply(current.position);
    if (!changed.equals(current.position)) {
      replace(current.referee, changed);
    }
  }

  void replace(Referee referee, Position position) {
    // Undo stays within one game, since the choice of game is not part of a draft.
    if (referee.gameId().equals(current.referee.gameId())) {
      earlier.push(current);
    } else {
      earlier.clear();
    }
    show(new Version(referee, position));
  }

  boolean canUndo() {
    return !earlier.isEmpty();
  }

  void undo() {
    if (canUndo()) {
      show(earlier.pop());
    }
  }

  private void show(Version version) {
    boolean sameBoard = version.referee.board() == current.referee.board();
    current = version;
    select(sameBoard ? selected : null);
  }
}
