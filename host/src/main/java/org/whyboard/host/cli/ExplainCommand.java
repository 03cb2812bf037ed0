package org.whyboard.host.cli;

import java.io.IOException;
import java.util.List;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Cell;
import org.whyboard.rules.MoveAttempt;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;

/** {@code explain}: the steps of a move, or why it is refused. */
final class ExplainCommand extends Command {
  @Override
  List<Flag> flags() {
    return List.of(Flag.POSITION, Flag.OPTION, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    List<String> arguments = call.arguments(2, 2);
    State before = call.start(arguments.get(0));
    List<Cell> path = before.referee().board().path(arguments.get(1));
    MoveAttempt attempt = PluginExecutor.call(before.referee().game(), job -> before.attempt(path));
    Refusal refusal = attempt.refusal();
    if (refusal != null) {
      refuse(call, before, refusal);
      return WRONG;
    }
    explain(call, attempt.state());
    return DONE;
  }

  private void refuse(Call call, State state, Refusal refusal) throws IOException {
    if (call.has(Flag.JSON)) {
      call.printJson(
          json -> {
            json.beginObject().name("legal").value(false);
            Json.verdict(json, refusal.reason(), refusal.cells(), refusal.text());
            json.endObject();
          });
      return;
    }
    call.terminal().out().println(TextBoard.draw(state.position(), refusal.cells()));
    call.terminal().say(text("refused", refusal.text(), refusal.reason().id()));
  }

  private void explain(Call call, State after) throws IOException {
    List<Step> steps = PluginExecutor.call(after.referee().game(), job -> after.steps());
    String move = String.valueOf(after.lastMove());
    if (call.has(Flag.JSON)) {
      call.printJson(
          json -> {
            json.beginObject().name("legal").value(true);
            Json.steps(json.name("move").value(move).name("steps"), steps);
            json.name("position").value(after.position().toString());
            Json.outcome(json.name("outcome"), after.outcome());
            json.endObject();
          });
      return;
    }
    Terminal terminal = call.terminal();
    terminal.out().println(TextBoard.draw(after.position(), steps.get(0).cells()));
    terminal.out().println(move);
    for (int i = 0; i < steps.size(); i++) {
      terminal.say(text("step", i + 1, steps.get(i).text(), steps.get(i).reason().id()));
    }
    if (after.outcome() == null) {
      terminal.say(text("next", after.referee().name(after.position().toMove())));
    }
  }
}
