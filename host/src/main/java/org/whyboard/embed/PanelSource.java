package org.whyboard.embed;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Document;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.Tags;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

/** What a panel is to show, as its builder was told. */
record PanelSource(
    @Nullable String game, String options, @Nullable String record, @Nullable Path dataFolder) {
  /** Plugins are loaded once, however many panels there are. */
  private static final Map<Optional<Path>, Games> GAMES = new ConcurrentHashMap<>();

  boolean isEmpty() {
    return game == null && record == null;
  }

  /** Loads plugins and runs their code, so it belongs off the event thread. */
  Document load() {
    Games games =
        GAMES.computeIfAbsent(
            Optional.ofNullable(dataFolder).map(folder -> folder.toAbsolutePath().normalize()),
            folder -> folder.map(DataFolder::of).map(Games::open).orElseGet(Games::bundled));
    if (record == null) {
      Game rules = games.require(Objects.requireNonNull(game)).game();
      return Document.of(
          PluginExecutor.call(rules, job -> GameRecord.of(Referee.of(rules, options))));
    }
    RecordReader reader = new RecordReader(games, game);
    Reading first = reader.read(translated(record, games)).get(0);
    if (!options.isBlank() && Tags.find(first.text().tags(), Tags.OPTIONS) == null) {
      first = reader.read(optionsTag() + first.text().text()).get(0);
    }
    return Document.of(first, null, reader);
  }

  /** A library's file speaks the reader's language here too. Any other text stays as it is. */
  private static String translated(String text, Games games) {
    try {
      RecordFile given = RecordFile.ofText("", text);
      RecordFile file = new Translator(Language.current()).translate(given, games).file();
      return file.equals(given) ? text : file.text(0).text();
    } catch (InputException noRecord) {
      return text; // The reader says what is wrong with it.
    }
  }

  private String optionsTag() {
    return "[" + Tags.OPTIONS + " \"" + options.replaceAll("[\\s\"\\[\\]\\\\]+", " ") + "\"] ";
  }
}
