package org.whyboard.host.review;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.Node;

/**
 * What the computer makes of a game, or has made of it so far.
 *
 * @param nodes the record's start, and then each move of the line: the index is the ply
 * @param standings one for each node
 * @param verdicts the moves that mattered, in the order of play
 * @param turningPoint the mistake that decided most, which is among the verdicts
 * @param judged how many of the moves have been looked at in full
 * @param unsettled how many of those were too rich in moves to rule out every forced win within the
 *     solver's usual depth
 */
public record Review(
    List<Node> nodes,
    List<Standing> standings,
    List<Verdict> verdicts,
    @Nullable Verdict turningPoint,
    int judged,
    int unsettled) {

  public int plies() {
    return nodes.size() - 1;
  }

  public boolean isComplete() {
    return judged == plies();
  }

  /** Returns the node of the move that a verdict is about. */
  public Node nodeOf(Verdict verdict) {
    return nodes.get(verdict.ply());
  }
}
