package org.whyboard.host.review;

import static org.whyboard.host.text.Messages.REVIEW;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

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

  public GameRecord record() {
    return nodes.get(0).record();
  }

  public int plies() {
    return nodes.size() - 1;
  }

  public boolean isComplete() {
    return judged == plies();
  }

  /** Returns the sentences for the top of a review: its turning point, and how far it is proved. */
  public List<Text> summary() {
    List<Text> sentences = new ArrayList<>();
    if (plies() == 0) {
      return List.of(REVIEW.text("summary.no-moves"));
    } else if (!isComplete()) {
      sentences.add(REVIEW.text("summary.partial", judged, plies()));
    }
    Referee referee = record().referee();
    if (turningPoint != null) {
      Node node = nodeOf(turningPoint);
      sentences.add(
          REVIEW.text(
              turningPoint.proved() ? "summary.turned" : "summary.seems-turned",
              node.numberText() + "\u00a0" + turningPoint.move(),
              referee.name(turningPoint.seat())));
    } else if (isComplete()) {
      Standing last = standings.get(plies());
      boolean won = last.proved() && last.shares().contains(1.0);
      boolean flawless = !won && verdicts.stream().noneMatch(Verdict::isMistake);
      sentences.add(REVIEW.text(flawless ? "summary.flawless" : "summary.gradual"));
    }
    if (isComplete() && unsettled > 0) {
      sentences.add(REVIEW.text("summary.unsettled", unsettled));
    }
    return sentences;
  }

  /** Returns the node of the move that a verdict is about. */
  public Node nodeOf(Verdict verdict) {
    return nodes.get(verdict.ply());
  }
}
