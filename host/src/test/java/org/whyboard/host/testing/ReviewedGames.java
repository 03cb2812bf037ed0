package org.whyboard.host.testing;

import java.util.Random;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.rules.State;

/** Games for the window to review. */
public final class ReviewedGames {
  /** The last six plies of a race. With the third, Light stops blocking Dark's last chip. */
  public static final String LOST =
      """
      [Variant "outwit"]
      [FEN "light a1:d b1:d a2:D b2:d c2:d a3:d b3:d c3:d g3:l i4:l c7:l h7:l c8:d h8:L h9:l i9:l f10:l i10:l"]

      17. f10-h10 c8-f8 18. c7-c10 {Nearly home!} f8-f1 19. h9-g9 f1-c1 0-1
      """;

  private ReviewedGames() {}

  /** Returns seeded random play of so many plies, or fewer if it ends. */
  public static String random(String game, int plies) {
    GameRecord record = GameRecord.of(TestGames.referee(game));
    Random random = new Random(plies);
    Node node = record.root();
    State state = record.start();
    while (node.ply() < plies && state.moveCount() > 0) {
      State after = state.play(random.nextInt(state.moveCount()));
      node = node.add(after);
      state = GameRecord.playable(after);
    }
    return RecordWriter.write(record);
  }
}
