package org.whyboard.host.marking;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameLookup;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.task.PluginFault;

/** Finds the game to propose for records that name none. It waits for the plugins. */
public final class LikeliestGame {
  private LikeliestGame() {}

  /**
   * Returns the id of the first game, from an expected one on, that reads at least half as many
   * moves as any. A variant that merely allows a pupil's slip thus does not displace its original.
   */
  public static @Nullable String of(
      List<RecordText> records, GameLookup games, @Nullable String expected) {
    List<String> ids =
        games.ids().stream().sorted(Comparator.comparing(id -> !id.equals(expected))).toList();
    List<Integer> read = ids.stream().map(id -> plies(records, games, id)).toList();
    for (int i = 0; i < ids.size(); i++) {
      if (2 * read.get(i) >= Collections.max(read)) {
        return ids.get(i);
      }
    }
    return null;
  }

  private static int plies(List<RecordText> records, GameLookup games, String id) {
    RecordReader reader = new RecordReader(games, id);
    try {
      return records.stream().mapToInt(text -> Math.max(0, reader.read(text).plies())).sum();
    } catch (PluginFault fault) {
      return 0; // A notice names the plugin.
    }
  }
}
