package org.whyboard.host.record;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Game;
import org.whyboard.rules.Text;

/** The games that a {@link RecordReader} may use, and how their code is run. */
public interface GameLookup {
  /**
   * What a game reads of other programs' records: their tags, and the look of a move or a set-up.
   *
   * @param typical for a game that cannot be tried, whether a record can hardly be another's, given
   *     its set-up, a bar, and its first moves with spaces between them
   * @param obstacle why installing would not make the game available, or null
   */
  record Claim(
      String id,
      Map<String, String> tags,
      Predicate<String> move,
      Predicate<String> setup,
      Predicate<String> typical,
      @Nullable Text obstacle) {}

  /** Returns a game, or throws InputException that says why it cannot be had. */
  Game game(String id);

  /** Returns the ids of the games that can be had. */
  List<String> ids();

  /** Returns what else people call a game, whether it can be had or could be installed. */
  List<String> otherNames(String id);

  /** Returns the claims of the catalogue's games that cannot be had now, without running them. */
  List<Claim> onOffer();

  /** Checks what a record claims beyond its moves. The reader calls it within {@link #call}. */
  List<FalseClaim> falseClaims(GameRecord record, Job job);

  /** Runs work that calls a game's code, and waits for it. */
  <T> T call(Game game, Job.Work<T> work);
}
