package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Match;
import org.whyboard.host.computer.MatchCsv;
import org.whyboard.host.computer.Share;
import org.whyboard.host.computer.Tally;
import org.whyboard.host.computer.TallySummary;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** {@code match}: plays computer players against each other and counts the results. */
final class MatchCommand extends Command {
  private static final Flag PLAYERS = Flag.valued("players", "P,P...");
  private static final Flag GAMES = Flag.valued("games", "N");
  private static final Flag SEED = Flag.valued("seed", "N");
  private static final Flag ROTATE = Flag.plain("rotate");
  private static final Flag CSV = Flag.valued("csv", "FILE");
  private static final Flag SPREADSHEET = Flag.plain("spreadsheet");
  private static final int USUAL_GAMES = 100;

  @Override
  List<Flag> flags() {
    return List.of(
        PLAYERS, GAMES, SEED, ROTATE, CSV, SPREADSHEET, Flag.POSITION, Flag.OPTION, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    Match match = match(call);
    String csvName = call.value(CSV);
    Path csv = csvName == null ? null : call.path(csvName);
    AtomicInteger played = new AtomicInteger();
    Tally tally =
        PluginExecutor.call(
            match.start().referee().game(),
            job ->
                match.run(
                    result ->
                        call.terminal()
                            .progress(text("progress", played.incrementAndGet(), match.games())),
                    job));
    // The results come first, so that a file that cannot be written does not lose them.
    if (call.has(Flag.JSON)) {
      call.printJson(json -> write(json, tally));
    } else {
      new TallySummary(tally).all().forEach(call.terminal()::say);
    }
    if (csv != null) {
      // A script must get the same file on a computer in any language.
      MatchCsv.save(tally, csv, call.has(SPREADSHEET) ? Language.current() : Locale.ROOT);
    }
    return DONE;
  }

  private Match match(Call call) {
    State start = call.start(call.arguments(1, 1).get(0));
    String names = call.value(PLAYERS);
    if (names == null) {
      int seats = start.referee().board().seats().size();
      throw error("no-players", String.join(",", Collections.nCopies(seats, Level.EASY.id())));
    }
    List<Level> players = Stream.of(names.split(",", -1)).map(Level::of).toList();
    String seed = call.value(SEED);
    return new Match(
        start,
        players,
        call.number(GAMES, USUAL_GAMES, 1, Match.MOST_GAMES),
        seed == null ? 1 : call.number("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE),
        call.has(ROTATE));
  }

  private static void write(JsonWriter json, Tally tally) throws IOException {
    Match match = tally.match();
    json.beginObject().name("games").value(tally.games()).name("wins").beginObject();
    for (Seat seat : match.start().referee().board().seats()) {
      json.name(seat.id()).value(tally.wins(seat).count());
    }
    json.endObject().name("draws").value(tally.draws().count());
    json.name("meanPlies").value(tally.meanPlies()).name("drawsByRule").beginObject();
    for (Map.Entry<String, Share> draws : tally.drawsByCause().entrySet()) {
      json.name(draws.getKey()).value(draws.getValue().count());
    }
    json.endObject().name("players").beginArray();
    for (int player = 0; player < match.players().size(); player++) {
      json.beginObject().name("level").value(match.players().get(player).id());
      json.name("wins").value(tally.winsOfPlayer(player).count()).endObject();
    }
    json.endArray().name("seed").value(match.seed());
    json.name("different").value(tally.different()).endObject();
  }
}
