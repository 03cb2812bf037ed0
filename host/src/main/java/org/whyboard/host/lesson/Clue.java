package org.whyboard.host.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.LESSON;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * One stage of help with a puzzle.
 *
 * @param marks the cells to point out
 * @param path as much of the move as has been told
 * @param move the whole move, once it has been told
 */
public record Clue(Text text, List<Cell> marks, List<Cell> path, @Nullable Move move) {
  private static final int CANDIDATES = 3;

  private Clue(Text text, List<Cell> marks) {
    this(text, marks, List.of(), null);
  }

  /**
   * Returns the help for the solver's move, gentlest first: the author's hints at the start, then
   * where to look, then which move. It searches.
   */
  public static List<Clue> stages(Puzzle puzzle, List<String> authors, State state) {
    boolean atStart = state.ply() == puzzle.goal().start().ply();
    List<Clue> clues = new ArrayList<>();
    if (atStart) {
      ClassText.of(authors).forEach(hint -> clues.add(new Clue(Text.verbatim(hint), List.of())));
    }
    Optional<State> best;
    try {
      best = puzzle.bestStep(state);
    } catch (CancellationException tooDeep) {
      if (!puzzle.isBrief()) {
        throw tooDeep;
      }
      clues.add(new Clue(LESSON.text("clue.unknown"), List.of()));
      return List.copyOf(clues);
    }
    if (best.isEmpty()) {
      clues.add(new Clue(LESSON.text(atStart ? "clue.impossible" : "clue.astray"), List.of()));
      return List.copyOf(clues);
    }
    Move move = requireNonNull(best.get().lastMove());
    Trial trial = Trial.of(state, move.cells());
    clues.add(where(state, move));
    if (MovePaths.chooses(move)) {
      Text begun = LESSON.text("clue.begun", MoveWords.goes(trial), MoveWords.verb(state));
      clues.add(new Clue(begun, List.of(), trial.travel(), null));
    }
    boolean inWords = move.isPlacing() || MovePaths.chooses(move);
    Text whole = inWords ? MoveWords.plays(trial) : LESSON.text("clue.move", move);
    clues.add(new Clue(whole, List.of(), move.cells(), move));
    return List.copyOf(clues);
  }

  /** Names the piece to move, unless that would tell its move: then it is one of a few cells. */
  private static Clue where(State state, Move move) {
    List<Move> alike =
        state.moves().stream().filter(other -> other.isPlacing() == move.isPlacing()).toList();
    boolean hasOtherWay =
        alike.stream()
            .anyMatch(
                other ->
                    other.from() == move.from()
                        && !MovePaths.travel(other).equals(MovePaths.travel(move)));
    List<Cell> others =
        alike.stream()
            .map(Move::from)
            .filter(cell -> cell != move.from())
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (move.isPlacing() && others.isEmpty()) {
      return new Clue(LESSON.text("clue.only-place"), List.of());
    } else if (hasOtherWay || others.isEmpty()) {
      Text piece = state.referee().name(state.position().pile(move.from()).top());
      return new Clue(LESSON.text("clue.piece", piece, move.from()), List.of(move.from()));
    }
    Collections.shuffle(others, new Random(state.position().key()));
    List<Cell> cells =
        Stream.concat(Stream.of(move.from()), others.stream().limit(CANDIDATES - 1))
            .sorted(Comparator.comparingInt(Cell::index))
            .toList();
    return new Clue(LESSON.text(move.isPlacing() ? "clue.places" : "clue.pieces", cells), cells);
  }
}
