package org.whyboard.host.ui.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.play.Titles;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Library;

/** Reads the titles of the records that travel with a game. It waits for the plugin. */
final class LibraryIndex {
  static final String LESSONS = "lessons";
  static final String PUZZLES = "puzzles";
  static final String SAMPLES = "samples";

  /**
   * A lesson, or one record of any other file.
   *
   * @param minutes how long it takes, or 0
   * @param grade how hard a puzzle is, or 0
   */
  record Item(
      String id, String section, String title, String file, int index, int minutes, int grade) {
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
      boolean lesson = section.equals(LESSONS);
      List<Map<String, String>> records = tags(game, file);
      for (int i = 0; i < (lesson ? 1 : records.size()); i++) {
        Map<String, String> tags = records.get(i);
        String title = Titles.of(tags, lesson);
        items.add(
            new Item(
                game.id() + "/" + file + "#" + i,
                section,
                title.isEmpty() ? name(file) : title,
                file,
                i,
                lesson ? records.stream().mapToInt(Chapter::minutes).sum() : Chapter.minutes(tags),
                Chapter.grade(tags)));
      }
    }
    return items;
  }

  static Translator.Result read(InstalledGame game, String file) {
    return new Translator(Language.current()).fromLibrary(game, file);
  }

  private static List<Map<String, String>> tags(InstalledGame game, String file) {
    try {
      RecordFile records = read(game, file).file();
      return IntStream.range(0, Math.max(1, records.size())).mapToObj(records::tags).toList();
    } catch (InputException unreadable) {
      return List.of(Map.of()); // Still listed, and opening it says what is wrong.
    }
  }

  private static String name(String file) {
    return file.substring(file.lastIndexOf('/') + 1);
  }
}
