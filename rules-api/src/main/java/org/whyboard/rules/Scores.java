package org.whyboard.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Collects what {@link Rules#score} counts. */
public final class Scores {
  private final Board board;
  private final Texts texts;
  private final List<Score> counted = new ArrayList<>();

  Scores(Board board, Texts texts) {
    this.board = board;
    this.texts = texts;
  }

  /** Adds a number for each seat, under the game's text {@code score.ID}. */
  public void count(String id, ToIntFunction<Seat> count) {
    int[] counts = new int[board.seats().size()];
    for (Seat seat : board.seats()) {
      counts[seat.index] = count.applyAsInt(seat);
    }
    // A game that borrows another's rules gets their scores without their words.
    counted.add(new Score(id, new Text(texts, "score." + id, Map.of(), id), counts));
  }

  List<Score> list() {
    return List.copyOf(counted);
  }
}
