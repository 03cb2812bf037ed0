package org.whyboard.host.computer;

import java.util.List;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * A move with its reasons.
 *
 * @param line the move and the play that is expected to follow
 * @param proved sentences that follow from the rules
 * @param estimated sentences that rest on the computer's judgement, and may be wrong
 */
public record Hint(Line line, List<Text> proved, List<Text> estimated) {
  /** Asking twice in one position gives the same hint. */
  private static final long SEED = 0;

  /** Finds and explains a good move in a game that is not over. */
  public static Hint suggest(State state, Alliances alliances, Job job) {
    return explain(new Player(Level.HARD).choose(state, alliances, SEED, job), alliances, job);
  }

  /** Gives the reasons for a computer player's move. */
  public static Hint explain(ChosenMove choice, Alliances alliances, Job job) {
    return new Reasoning(choice, alliances, job).hint();
  }

  public Move move() {
    return line.moves().get(0);
  }

  public Seat seat() {
    return line.start().position().toMove();
  }
}
