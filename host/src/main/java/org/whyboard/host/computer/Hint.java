package org.whyboard.host.computer;

import java.util.List;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * A move with its reasons.
 *
 * @param line the move, and play after it in which the reasons hold
 * @param reasons the one that decided the move comes first
 */
public record Hint(Line line, List<Statement> reasons) {
  /** Finds and explains a good move in a game that is not over. It is the same every time. */
  public static Hint suggest(State state, Alliances alliances, Job job) {
    return suggest(new Analysis(state, alliances, Effort.FULL, job));
  }

  /** Does so with what has been found out already, as for a verdict on the move before. */
  public static Hint suggest(Analysis analysis) {
    return new Reasoning(analysis, analysis.best()).hint();
  }

  /** Gives the reasons for a computer player's move. */
  public static Hint explain(ChosenMove choice, Alliances alliances, Job job) {
    return new Reasoning(
            new Analysis(choice.line().start(), alliances, Effort.LIGHT, job), choice.shortened())
        .hint();
  }

  public Move move() {
    return line.moves().get(0);
  }

  public Seat seat() {
    return line.start().position().toMove();
  }
}
