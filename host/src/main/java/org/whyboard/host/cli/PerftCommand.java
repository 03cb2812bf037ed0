package org.whyboard.host.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.whyboard.host.measure.Perft;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** {@code perft}: counts move sequences, to compare a game's rules with another program's. */
final class PerftCommand extends Command {
  private static final Flag DIVIDE = Flag.plain("divide");
  private static final int MAX_DEPTH = 100;

  @Override
  List<Flag> flags() {
    return List.of(Flag.POSITION, Flag.OPTION, DIVIDE);
  }

  @Override
  int run(Call call) {
    List<String> arguments = call.arguments(2, 2);
    int depth = (int) call.number("DEPTH", arguments.get(1), 0, MAX_DEPTH);
    State setUp = call.start(arguments.get(0));
    Game game = setUp.referee().game();
    State start = PluginExecutor.call(game, job -> setUp.playOn());
    List<Move> moves = new ArrayList<>(depth == 0 ? List.of() : start.moves());
    moves.sort(Comparator.comparing(Move::toString));
    long total = depth == 0 ? 1 : 0;
    for (int i = 0; i < moves.size(); i++) {
      call.terminal().progress(text("progress", i + 1, moves.size()));
      Move move = moves.get(i);
      long count = PluginExecutor.call(game, job -> Perft.count(start.play(move), depth - 1, job));
      total += count;
      if (call.has(DIVIDE)) {
        call.terminal().clearProgress();
        call.terminal().out().println(move + " " + count);
        if (call.terminal().out().checkError()) {
          return DONE; // Whoever was reading, such as head, has gone.
        }
      }
    }
    call.terminal().clearProgress();
    call.terminal().out().println(total);
    return DONE;
  }
}
