package org.whyboard.host.ui.board;

import static org.whyboard.host.text.Messages.UI_BOARD;

import java.util.List;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Puts what a cell shows into words. */
final class CellNames {
  private CellNames() {}

  static Text of(Scene scene, Referee referee, Cell cell) {
    Pile pile = scene.position().pile(cell);
    Text name =
        switch (pile.height()) {
          case 0 -> UI_BOARD.text("cell.empty", cell);
          case 1 -> UI_BOARD.text("cell.piece", cell, referee.name(pile.top()));
          default -> UI_BOARD.text("cell.pile", cell, pile.height(), pieces(referee, pile));
        };
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Marked marked && marked.cell() == cell) {
        name = marked(name, marked.mark(), !pile.isEmpty() && !scene.board().isStacking());
      }
    }
    return name;
  }

  static List<Text> pieces(Referee referee, Pile pile) {
    return pile.pieces().stream().map(referee::name).toList();
  }

  private static Text marked(Text name, Overlay.Mark mark, boolean full) {
    return switch (mark) {
      case SELECTED -> UI_BOARD.text("cell.selected", name);
      case TARGET -> UI_BOARD.text(full ? "cell.choice" : "cell.target", name);
      case OPEN -> UI_BOARD.text("cell.open", name);
      case PLACED -> UI_BOARD.text("cell.placed", name);
      case TURNED -> UI_BOARD.text("cell.turned", name);
      case CAPTURED -> UI_BOARD.text("cell.captured", name);
      case CHOSEN -> UI_BOARD.text("cell.chosen", name);
      case MUST_MOVE -> UI_BOARD.text("cell.must_move", name);
      case BLOCKER -> UI_BOARD.text("cell.blocker", name);
      case CULPRIT -> UI_BOARD.text("cell.culprit", name);
      default -> name;
    };
  }
}
