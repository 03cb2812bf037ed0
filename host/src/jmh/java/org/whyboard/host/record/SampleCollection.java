package org.whyboard.host.record;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.whyboard.host.plugin.Games;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Seeded random games for benchmarks. As a program: {@code GAME MEGABYTES FILE}. */
public final class SampleCollection {
  private static final int LONGEST = 120;

  private final Referee referee;
  private final Random random = new Random(1);
  private int count;

  public SampleCollection(Games games, String id) {
    referee = Referee.of(games.require(id).game());
  }

  public static void main(String[] arguments) throws IOException {
    SampleCollection games = new SampleCollection(Games.bundled(), arguments[0]);
    try (Writer out = Files.newBufferedWriter(Path.of(arguments[2]))) {
      for (long left = Long.parseLong(arguments[1]) * 1_000_000; left > 0; ) {
        String text = RecordWriter.write(games.next()) + "\n";
        out.write(text);
        left -= text.length();
      }
    }
    System.out.println(games.count + " games");
  }

  /** Plays a game of at most 120 plies, with players' names and a comment every ten plies. */
  public GameRecord next() {
    GameRecord record = GameRecord.of(referee);
    record.setTag(Tags.EVENT, "Random game " + ++count);
    record.setTag(Tags.DATE, "2000.01.01");
    referee.board().seats().forEach(seat -> record.setTag(Tags.player(seat), "Computer (random)"));
    Node node = record.root();
    for (State state = record.start(); state.moveCount() > 0 && state.ply() < LONGEST; ) {
      state = state.play(random.nextInt(state.moveCount()));
      node = node.add(state);
      node.setComment(state.ply() % 10 == 0 ? "Chosen at random." : "");
    }
    return record;
  }
}
