package org.whyboard.host.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.measure.Playouts;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Game;
import org.whyboard.rules.State;

/** {@code bench}: how fast random games are played. */
final class BenchCommand extends Command {
  private static final Flag SECONDS = Flag.valued("seconds", "N");
  private static final Flag THREADS = Flag.valued("threads", "N");

  private record Result(String game, Playouts.Rate rate) {}

  @Override
  List<Flag> flags() {
    return List.of(Flag.POSITION, Flag.OPTION, SECONDS, THREADS, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    Duration time = Duration.ofSeconds(call.number(SECONDS, 2, 1, 3600));
    int threads = call.number(THREADS, 1, 1, 256);
    List<String> ids = new ArrayList<>(call.arguments(0, 1));
    if (ids.isEmpty()) {
      for (InstalledGame installed : call.games().all()) {
        ids.add(installed.id());
      }
    }
    List<State> starts = ids.stream().map(call::start).toList();
    List<Result> results = new ArrayList<>();
    for (State start : starts) {
      Game game = start.referee().game();
      String id = PluginExecutor.call(game, job -> game.id());
      Job.Work<Playouts.Rate> playouts = job -> Playouts.measure(start, threads, time, job);
      // The first run only lets the JIT compile the game's rules.
      PluginExecutor.call(game, playouts);
      call.terminal().progress(text("progress", id));
      Playouts.Rate rate = PluginExecutor.call(game, playouts);
      results.add(new Result(id, rate));
      if (!call.has(Flag.JSON)) {
        call.terminal().say(text("line", id, rate.playoutsPerSecond(), rate.movesPerSecond()));
        call.terminal().out().flush();
      }
    }
    if (call.has(Flag.JSON)) {
      printJson(call, results, threads);
    }
    return DONE;
  }

  private static void printJson(Call call, List<Result> results, int threads) throws IOException {
    call.printJson(
        json -> {
          json.beginArray();
          for (Result result : results) {
            json.beginObject().name("game").value(result.game).name("threads").value(threads);
            json.name("playoutsPerSecond").value(result.rate.playoutsPerSecond());
            json.name("movesPerSecond").value(result.rate.movesPerSecond()).endObject();
          }
          json.endArray();
        });
  }
}
