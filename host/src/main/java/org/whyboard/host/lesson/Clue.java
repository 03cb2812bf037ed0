package org.whyboard.host.lesson;

import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** One stage of help with a puzzle, and the cells to show: none, a piece's, or a whole move's. */
public record Clue(Text text, List<Cell> cells) {
  /**
   * Returns the help for the solver's move, gentlest first: the author's hints at the start, then
   * which piece, then which move. It searches.
   */
  public static List<Clue> stages(Puzzle puzzle, List<String> authors, State state) {
    boolean atStart = state.ply() == puzzle.goal().start().ply();
    List<Clue> clues = new ArrayList<>();
    if (atStart) {
      ClassText.of(authors).forEach(hint -> clues.add(new Clue(Text.verbatim(hint), List.of())));
    }
    Optional<Puzzle.Route> route = puzzle.route(state);
    if (route.isEmpty()) {
      clues.add(new Clue(LESSON.text(atStart ? "clue.impossible" : "clue.astray"), List.of()));
    } else {
      Move move = route.get().line().moves().get(0);
      Text piece = state.referee().name(state.position().pile(move.from()).top());
      clues.add(new Clue(LESSON.text("clue.piece", piece, move.from()), List.of(move.from())));
      clues.add(new Clue(LESSON.text("clue.move", move), move.cells()));
    }
    return List.copyOf(clues);
  }
}
