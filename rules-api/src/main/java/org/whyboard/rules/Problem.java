package org.whyboard.rules;

import java.util.List;

/** One thing that makes a set-up impossible. */
public final class Problem {
  private final Text text;
  private final List<Cell> cells;

  Problem(Text text, List<Cell> cells) {
    this.text = text;
    this.cells = List.copyOf(cells);
  }

  /** Returns the sentence that explains it. */
  public Text text() {
    return text;
  }

  /** Returns the cells at fault, if particular ones are. */
  public List<Cell> cells() {
    return cells;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
