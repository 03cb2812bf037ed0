package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;

/** Collects what {@link Rules#check} finds wrong with a set-up. */
public final class Problems {
  private final Texts texts;
  private final List<Problem> found = new ArrayList<>();

  Problems(Texts texts) {
    this.texts = texts;
  }

  /**
   * Reports a problem.
   *
   * @param key of the sentence among the game's texts
   * @param arguments its {@code {0}}, {@code {1}} and so on; cells among them are marked
   */
  public void add(String key, Object... arguments) {
    List<Cell> cells = new ArrayList<>();
    for (Object argument : arguments) {
      if (argument instanceof Cell cell) {
        cells.add(cell);
      }
    }
    found.add(new Problem(texts.text(key, arguments), cells));
  }

  /** Checks what holds in every game: the pieces come out of one set. */
  void checkSet(Position position) {
    Board board = position.board();
    int[] counts = new int[board.seats().size()];
    for (Cell cell : board.playable) {
      Pile pile = position.pile(cell);
      if (pile.height() > 1 && !board.isStacking()) {
        add("position.stacked", cell);
      }
      for (int depth = 0; depth < pile.height(); depth++) {
        counts[pile.piece(depth).seat().index]++;
        if (pile.piece(depth).isSpecial() && !board.hasSpecialPieces()) {
          add("position.special", cell);
        }
      }
    }
    for (Seat seat : board.seats()) {
      counts[seat.index] += position.reserve(seat);
      if (counts[seat.index] > seat.pieces()) {
        add("position.too-many", seat, counts[seat.index], seat.pieces());
      }
    }
  }

  List<Problem> list() {
    return List.copyOf(found);
  }
}
