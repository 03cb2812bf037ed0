package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** A record's main line with its explanations, as {@code replay} prints it. */
record Replay(Reading reading, @Nullable String game, List<Ply> plies, @Nullable State end) {
  record Ply(Node node, Seat seat, State state, List<Step> steps) {}

  static Replay of(Reading reading) {
    GameRecord record = reading.record();
    if (record == null) {
      return new Replay(reading, null, List.of(), null);
    }
    return PluginExecutor.call(record.referee().game(), job -> explain(reading, record, job));
  }

  private static Replay explain(Reading reading, GameRecord record, Job job) {
    List<Ply> plies = new ArrayList<>();
    Node node = record.root().end();
    State end = node.replay();
    for (State state = end; node.parent() != null; node = node.parent()) {
      job.check();
      plies.add(new Ply(node, Objects.requireNonNull(node.seat()), state, state.steps()));
      state = Objects.requireNonNull(state.previous());
    }
    Collections.reverse(plies);
    return new Replay(reading, record.referee().gameId(), plies, end);
  }

  void write(JsonWriter json, @Nullable String file) throws IOException {
    json.beginObject().name("record").value(reading.text().number());
    if (file != null) {
      json.name("file").value(file);
    }
    json.name("game").value(game).name("tags").beginObject();
    for (Map.Entry<String, String> tag : reading.text().tags().entrySet()) {
      json.name(tag.getKey()).value(tag.getValue());
    }
    json.endObject().name("moves").beginArray();
    for (Ply ply : plies) {
      json.beginObject().name("move").value(String.valueOf(ply.node.move()));
      Json.steps(json.name("seat").value(ply.seat.id()).name("steps"), ply.steps);
      json.name("comment").value(ply.node.comment().isEmpty() ? null : ply.node.comment());
      json.name("position").value(ply.state.position().toString()).endObject();
    }
    json.endArray().name("position").value(end == null ? null : end.position().toString());
    Json.outcome(json.name("outcome"), end == null ? null : end.outcome());
    Json.problems(json.name("problems"), reading.problems());
    json.endObject();
  }

  void print(Terminal terminal, String file) {
    GameRecord record = reading.record();
    if (record == null || end == null) {
      return;
    }
    Referee referee = record.referee();
    terminal.say(text("heading", file, reading.text().number(), referee.name()));
    reading.text().tags().forEach((name, value) -> terminal.say(text("tag", name, value)));
    printComment(terminal, record.root());
    for (Ply ply : plies) {
      if (terminal.isUnheard()) {
        return;
      }
      terminal.say(text("move", ply.node.toString(), referee.name(ply.seat)));
      for (Step step : ply.steps) {
        terminal.say(text("step", step.text(), step.reason().id()));
      }
      printComment(terminal, ply.node);
    }
    terminal.say(text("read", plies.size()));
    terminal.out().println(TextBoard.draw(end.position(), List.of()));
    Outcome outcome = end.outcome();
    terminal.say(
        outcome != null ? outcome.text() : text("next", referee.name(end.position().toMove())));
    for (RecordProblem problem : reading.problems()) {
      String rule = problem.rule();
      terminal.say(rule == null ? problem.describe() : text("broken", problem.describe(), rule));
    }
    terminal.out().println();
  }

  private static void printComment(Terminal terminal, Node node) {
    if (!node.comment().isEmpty()) {
      terminal.say(text("comment", node.comment().replace("\n", "\n    ")));
    }
  }

  private static Text text(String key, Object... arguments) {
    return Texts.of(ReplayCommand.class).text(key, arguments);
  }
}
