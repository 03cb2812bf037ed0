package org.whyboard.embed;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.Tags;
import org.whyboard.host.store.DataFolder;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;

/** What a panel is to show, as its builder was told. */
record Source(
    @Nullable String game, String options, @Nullable String record, @Nullable Path dataFolder) {
  /** Plugins are loaded once, however many panels there are. */
  private static final Map<Optional<Path>, Games> GAMES = new ConcurrentHashMap<>();

  record Loaded(GameRecord record, List<RecordProblem> problems) {}

  boolean isEmpty() {
    return game == null && record == null;
  }

  /** Loads plugins and runs their code, so it belongs off the event thread. */
  Loaded load() {
    Games games =
        GAMES.computeIfAbsent(
            Optional.ofNullable(dataFolder).map(folder -> folder.toAbsolutePath().normalize()),
            folder -> folder.map(DataFolder::of).map(Games::open).orElseGet(Games::bundled));
    if (record == null) {
      Game rules = games.require(Objects.requireNonNull(game)).game();
      return new Loaded(
          PluginExecutor.call(rules, job -> GameRecord.of(Referee.of(rules, options))), List.of());
    }
    RecordReader reader = new RecordReader(games, game);
    Reading first = reader.read(record).get(0);
    if (!options.isBlank() && Tags.find(first.text().tags(), Tags.OPTIONS) == null) {
      first = reader.read(optionsTag() + first.text().text()).get(0);
    }
    return new Loaded(first.require(), first.problems());
  }

  private String optionsTag() {
    return "[" + Tags.OPTIONS + " \"" + options.replaceAll("[\\s\"\\[\\]\\\\]+", " ") + "\"] ";
  }
}
