package org.whyboard.host.cli;

import java.util.List;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** {@code moves}: lists the legal moves. */
final class MovesCommand extends Command {
  @Override
  List<Flag> flags() {
    return List.of(Flag.POSITION, Flag.OPTION);
  }

  @Override
  int run(Call call) {
    State state = call.start(call.arguments(1, 1).get(0));
    state.moves().stream().map(Move::toString).sorted().forEach(call.terminal().out()::println);
    return DONE;
  }
}
