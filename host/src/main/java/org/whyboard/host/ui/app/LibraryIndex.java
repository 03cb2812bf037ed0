package org.whyboard.host.ui.app;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.whyboard.host.play.Titles;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;

/** Reads the titles of the records that travel with a game. It waits for the plugin. */
final class LibraryIndex {
  static final String LESSONS = "lessons";
  static final String PUZZLES = "puzzles";
  static final String SAMPLES = "samples";

  /** A lesson, or one record of any other file. */
  record Item(String id, String section, String title, String file, int index) {
    boolean isIn(RecordFile source) {
      return name(file).equals(source.name());
    }
  }

  private LibraryIndex() {}

  static List<Item> list(InstalledGame game) {
    List<Item> items = new ArrayList<>();
    for (String file : PluginExecutor.call(game.game(), job -> Library.files(game.game()))) {
      String section =
          file.startsWith(LESSONS + "/")
              ? LESSONS
              : file.startsWith(PUZZLES + "/") ? PUZZLES : SAMPLES;
      List<String> titles = titles(game, file, section.equals(LESSONS));
      for (int i = 0; i < titles.size(); i++) {
        String title = titles.get(i).isEmpty() ? name(file) : titles.get(i);
        items.add(new Item(game.id() + "/" + file + "#" + i, section, title, file, i));
      }
    }
    return items;
  }

  static RecordFile read(InstalledGame game, String file) {
    return RecordFile.of(
        name(file), PluginExecutor.call(game.game(), job -> Library.read(game.game(), file)));
  }

  private static List<String> titles(InstalledGame game, String file, boolean lesson) {
    try {
      RecordFile records = read(game, file);
      return IntStream.range(0, lesson ? 1 : records.size())
          .mapToObj(i -> Titles.of(records.tags(i), lesson))
          .toList();
    } catch (InputException unreadable) {
      return List.of(""); // Still listed, and opening it says what is wrong.
    }
  }

  private static String name(String file) {
    return file.substring(file.lastIndexOf('/') + 1);
  }
}
