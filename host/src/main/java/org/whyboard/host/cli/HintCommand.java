package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.Statement;
import org.whyboard.host.computer.StatementGroup;
import org.whyboard.host.lesson.LineText;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.State;
import org.whyboard.rules.Texts;

/** {@code hint}: the best move that the computer finds, and why. */
final class HintCommand extends Command {
  @Override
  List<Flag> flags() {
    return List.of(Flag.POSITION, Flag.OPTION, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    State start = call.start(call.arguments(1, 1).get(0));
    Outcome outcome = start.outcome();
    if (outcome != null) {
      if (call.has(Flag.JSON)) {
        call.printJson(json -> write(json, List.of(), List.of()));
      }
      call.terminal().complain(text("over", outcome.text()));
      return WRONG;
    }
    Hint hint =
        PluginExecutor.call(
            start.referee().game(), job -> Hint.suggest(start, Alliances.NONE, job));
    if (call.has(Flag.JSON)) {
      call.printJson(json -> write(json, hint.line().moves(), hint.reasons()));
    } else {
      call.terminal().say(text("move", start.referee().name(hint.seat()), hint.move()));
      print(call.terminal(), hint.reasons());
      if (hint.line().plies() > 1) {
        call.terminal().say(text("line", LineText.of(hint.line())));
      }
    }
    return DONE;
  }

  private static void write(JsonWriter json, List<Move> line, List<Statement> reasons)
      throws IOException {
    json.beginObject().name("move").value(line.isEmpty() ? null : line.get(0).toString());
    Json.strings(json.name("line"), line);
    json.name("reasons").beginArray();
    for (Statement reason : reasons) {
      json.beginObject().name("kind").value(reason.kind().id());
      json.name("proved").value(reason.proved());
      json.name("text").value(Language.say(reason.text())).endObject();
    }
    json.endArray().endObject();
  }

  /** Prints statements in their order, one a line, under "Proved" or "Only estimated". */
  static void print(Terminal terminal, List<Statement> statements) {
    Texts texts = Texts.of(HintCommand.class);
    for (StatementGroup group : StatementGroup.of(statements)) {
      terminal.say(texts.text("group", group.label()));
      group.texts().forEach(text -> terminal.say(texts.text("statement", text)));
    }
  }
}
