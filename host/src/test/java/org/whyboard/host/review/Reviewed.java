package org.whyboard.host.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;
import org.whyboard.host.text.Language;
import org.whyboard.rules.State;

/** Short games and their reviews, for the tests of what is made from a review. */
public final class Reviewed {
  /** Dark threatens f8-f1 and f1-c1, which h7-d7 stops. */
  public static final String THREAT =
      """
      [Variant "outwit"]
      [FEN "light a1:d b1:d a2:D b2:d c2:d a3:d b3:d c3:d g3:l i4:l c7:l h7:l f8:d h8:L h9:l i9:l \
      h10:l i10:l"]
      """;

  /** Light lets Dark win, and Dark does. */
  public static final String LOST = THREAT + "18. c7-c10 f8-f1 19. h9-g9 f1-c1 0-1\n";

  /** Light could win at once, and lets Dark win instead. */
  public static final String MISSED =
      "[Variant \"outwit\"]\n[FEN \"light a10:l f1:d\"]\n1. a10-a4 f1-a1 0-1\n";

  private Reviewed() {}

  public static Review of(String text) {
    return of(new RecordReader(TestGames.games()).read(text).get(0).require());
  }

  public static Review of(GameRecord record) {
    return Reviewer.review(record.root().end(), Job.PLAIN, sofar -> {});
  }

  /** Reads records in which nothing is wrong, their puzzles included. */
  public static List<GameRecord> clean(String text) {
    List<Reading> readings = new RecordReader(TestGames.games()).read(text);
    readings.forEach(reading -> assertThat(reading.problems()).as(text).isEmpty());
    return readings.stream().map(Reading::require).toList();
  }

  /** Returns the last few moves of a seeded random game that was won, from a set-up. */
  public static GameRecord ending(String game, int plies, long seed) {
    Random random = new Random(seed);
    GameRecord whole = GameRecord.of(TestGames.referee(game));
    Node end = whole.root();
    for (State state = whole.start(); state.outcome() == null; end = end.add(state)) {
      state = state.play(random.nextInt(state.moveCount()));
    }
    if (end.replay().outcome().winners().isEmpty()) {
      return ending(game, plies, random.nextLong());
    }
    List<Node> last = end.path().subList(Math.max(0, end.ply() - plies), end.ply());
    GameRecord ending = GameRecord.before(last.get(0));
    Node node = ending.root();
    for (Node played : last) {
      node = node.play(played.move());
    }
    return ending;
  }

  public static <T> T in(Locale language, Supplier<T> work) {
    Locale before = Language.current();
    Language.choose(language);
    try {
      return work.get();
    } finally {
      Language.choose(before);
    }
  }
}
