package org.whyboard.rules;

/** One thing that is counted for each seat beside the board, such as its discs. */
public final class Score {
  private final String id;
  private final Text name;
  private final int[] counts;

  Score(String id, Text name, int[] counts) {
    this.id = id;
    this.name = name;
    this.counts = counts;
  }

  /** Returns the id under which {@link Scores#count} was given it. */
  public String id() {
    return id;
  }

  /** Returns what is counted, as a heading. */
  public Text name() {
    return name;
  }

  /** Returns a seat's number. */
  public int of(Seat seat) {
    return counts[seat.index];
  }
}
