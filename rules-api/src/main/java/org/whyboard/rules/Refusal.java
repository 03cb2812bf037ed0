package org.whyboard.rules;

import java.util.List;

/** Why an attempted move is not legal. */
public final class Refusal {
  private final Reason reason;
  private final List<Cell> cells;
  private final List<Cell> culprits;
  private final Text text;

  Refusal(Reason reason, List<Cell> cells, List<Cell> culprits, Text text) {
    this.reason = reason;
    this.cells = List.copyOf(cells);
    this.culprits = List.copyOf(culprits);
    this.text = text;
  }

  /** Returns the rule that the attempt breaks: {@code unexplained} if the plugin named none. */
  public Reason reason() {
    return reason;
  }

  /** Returns the attempt's cells, followed by any culprits that are not among them. */
  public List<Cell> cells() {
    return cells;
  }

  /** Returns the cells to point at, such as the piece in the way or the one that must jump. */
  public List<Cell> culprits() {
    return culprits;
  }

  /** Returns the sentence that explains it. */
  public Text text() {
    return text;
  }

  @Override
  public String toString() {
    return reason + " " + cells;
  }
}
