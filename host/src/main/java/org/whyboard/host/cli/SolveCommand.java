package org.whyboard.host.cli;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whyboard.host.computer.Horizon;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.State;

/** {@code solve}: finds the shortest win that any seat can force. */
final class SolveCommand extends Command {
  private static final Flag DEPTH = Flag.valued("depth", "N");

  @Override
  List<Flag> flags() {
    return List.of(Flag.POSITION, Flag.OPTION, DEPTH, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    State start = call.start(call.arguments(1, 1).get(0));
    int depth = call.number(DEPTH, Solver.usualDepth(start.referee()), 0, Horizon.FURTHEST);
    Optional<Solver.Win> win =
        PluginExecutor.call(
            start.referee().game(),
            job ->
                new Solver(job)
                    .win(
                        start,
                        depth,
                        cleared -> call.terminal().progress(text("progress", cleared, depth))));
    if (call.has(Flag.JSON)) {
      printJson(call, win);
    } else if (win.isEmpty()) {
      call.terminal().say(Solver.noWin(start, depth));
    } else {
      print(call, win.get());
    }
    return DONE;
  }

  private static void printJson(Call call, Optional<Solver.Win> win) throws IOException {
    call.printJson(
        json -> {
          json.beginObject().name("winner").value(win.map(won -> won.winner().id()).orElse(null));
          Json.strings(json.name("line"), win.map(won -> won.line().moves()).orElse(List.of()));
          json.endObject();
        });
  }

  private void print(Call call, Solver.Win win) {
    call.terminal().say(win.text());
    int number = 0;
    for (State state : win.line().states()) {
      State before = Objects.requireNonNull(state.previous());
      String steps =
          PluginExecutor.call(state.referee().game(), job -> state.steps()).stream()
              .map(step -> Language.say(step.text()))
              .collect(Collectors.joining(" "));
      call.terminal()
          .say(
              text(
                  "move",
                  ++number,
                  state.referee().name(before.position().toMove()),
                  Objects.requireNonNull(state.lastMove()),
                  steps));
    }
  }
}
