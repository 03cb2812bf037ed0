package org.whyboard.host.library;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.testing.TestGames;
import org.whyboard.rules.Game;
import org.whyboard.rules.Library;

/** One record of a bundled game's library, with the place where it was found. */
record LibraryRecord(String game, String file, int number, Reading reading) {
  private static final List<LibraryRecord> ALL = readAll();

  static List<LibraryRecord> all() {
    return ALL;
  }

  static List<LibraryRecord> on(String game, String shelf) {
    return ALL.stream().filter(one -> one.game.equals(game) && one.isOn(shelf)).toList();
  }

  boolean isOn(String shelf) {
    return file.startsWith(shelf + "/");
  }

  GameRecord record() {
    return reading.require();
  }

  private static List<LibraryRecord> readAll() {
    RecordReader reader = new RecordReader(TestGames.games());
    List<LibraryRecord> found = new ArrayList<>();
    for (String id : TestGames.ids()) {
      Game game = TestGames.game(id);
      for (String file : Library.files(game)) {
        int number = 0;
        for (Reading reading :
            reader.read(new String(Library.read(game, file), StandardCharsets.UTF_8))) {
          found.add(new LibraryRecord(id, file, ++number, reading));
        }
      }
    }
    return List.copyOf(found);
  }

  @Override
  public String toString() {
    return game + "/" + file + " #" + number;
  }
}
