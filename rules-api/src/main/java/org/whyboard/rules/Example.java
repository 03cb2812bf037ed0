package org.whyboard.rules;

/** A position and a few moves, the last of which shows a rule acting or refusing. */
public final class Example {
  final String options;
  final String position;
  final String moves;

  private Example(String options, String position, String moves) {
    this.options = options;
    this.position = position;
    this.moves = moves;
  }

  /** Returns an example under the default options, from text forms; spaces separate the moves. */
  public static Example of(String position, String moves) {
    return new Example("", position, moves);
  }

  /** Returns this example under other options, given as {@code name=value} pairs. */
  public Example under(String chosen) {
    return new Example(chosen, position, moves);
  }

  @Override
  public String toString() {
    return (options + " " + position + " | " + moves).strip();
  }
}
