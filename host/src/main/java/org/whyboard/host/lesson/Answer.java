package org.whyboard.host.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** What somebody says to a {@link Question}. */
public sealed interface Answer {
  /** A square of the board. */
  record Square(Cell cell) implements Answer {}

  /** A move or an attempt at one. */
  record Played(List<Cell> path) implements Answer {}

  /** One of a question's choices, which may stand for a seat. */
  record Choice(String id, Text label, @Nullable Seat seat) implements Answer {}
}
