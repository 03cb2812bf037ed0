package org.whyboard.host.play;

import static org.whyboard.host.text.Messages.PLAY;

import java.util.List;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Pile;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** Puts what a cell shows into words. */
public final class CellNames {
  private CellNames() {}

  public static Text of(Scene scene, Referee referee, Cell cell) {
    Pile pile = scene.position().pile(cell);
    Text name =
        switch (pile.height()) {
          case 0 -> PLAY.text("cell.empty", cell);
          case 1 -> PLAY.text("cell.piece", cell, referee.name(pile.top()));
          default -> PLAY.text("cell.pile", cell, pile.height(), pieces(referee, pile));
        };
    for (Overlay overlay : scene.overlays()) {
      if (overlay instanceof Overlay.Marked marked && marked.cell() == cell) {
        name = marked(name, marked.mark(), !pile.isEmpty() && !scene.board().isStacking());
      }
    }
    return name;
  }

  public static List<Text> pieces(Referee referee, Pile pile) {
    return pile.pieces().stream().map(referee::name).toList();
  }

  private static Text marked(Text name, Overlay.Mark mark, boolean full) {
    return switch (mark) {
      case SELECTED -> PLAY.text("cell.selected", name);
      case TARGET -> PLAY.text(full ? "cell.choice" : "cell.target", name);
      case OPEN -> PLAY.text("cell.open", name);
      case PLACED -> PLAY.text("cell.placed", name);
      case TURNED -> PLAY.text("cell.turned", name);
      case CAPTURED -> PLAY.text("cell.captured", name);
      case CHOSEN -> PLAY.text("cell.chosen", name);
      case MUST_MOVE -> PLAY.text("cell.must_move", name);
      case BLOCKER -> PLAY.text("cell.blocker", name);
      case CULPRIT -> PLAY.text("cell.culprit", name);
      default -> name;
    };
  }
}
