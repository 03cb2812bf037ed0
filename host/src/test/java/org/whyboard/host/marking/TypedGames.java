package org.whyboard.host.marking;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.whyboard.host.task.Job;
import org.whyboard.host.testing.TestGames;

/** Pupils' files for tests. */
public final class TypedGames {
  public static final String OUTWIT = "[Variant \"outwit\"]\n";

  /** Light could slide home at once, and lets Dark do so instead. */
  public static final String THROWN_AWAY =
      OUTWIT + "[FEN \"light a10:l i1:d\"][Light \"Zoë\"]\n1. a10-a4 {Our plan.} i1-a1 0-1\n";

  /** Light wins at once. */
  public static final String WON = OUTWIT + "[FEN \"light a10:l e5:d\"]\n1. a10-i10 1-0\n";

  /** Dark moves Light's chip. */
  public static final String ILLEGAL = OUTWIT + "[FEN \"light a10:l i1:d\"]\n1. a10-a4 a4-a10 *\n";

  private TypedGames() {}

  /** Writes files, each given as its name and then its text. */
  public static List<Path> write(Path folder, String... namesAndTexts) throws IOException {
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      files.add(Files.writeString(folder.resolve(namesAndTexts[i]), namesAndTexts[i + 1]));
    }
    return files;
  }

  static Marking mark(List<Path> files) {
    return new Marker(TestGames.games(), "outwit").mark(files, Map.of(), Job.PLAIN);
  }
}
