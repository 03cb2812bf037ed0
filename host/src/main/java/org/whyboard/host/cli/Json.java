package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Step;
import org.whyboard.rules.Text;

/** The JSON shapes that several commands share. */
final class Json {
  /** Gson escapes only what JSON forbids, and a terminal obeys more than that. */
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

  private static final Pattern BEYOND_ASCII = Pattern.compile("[^ -~]");

  private Json() {}

  /** Spells out the control and format characters in one line of JSON. */
  static String escapeControls(String json) {
    return escape(CONTROL, json);
  }

  static String escapeToAscii(String json) {
    return escape(BEYOND_ASCII, json);
  }

  private static String escape(Pattern signs, String json) {
    // The pattern is slow, and most lines are plain ASCII.
    if (json.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      return json;
    }
    return signs
        .matcher(json)
        .replaceAll(
            found ->
                found
                    .group()
                    .chars()
                    .mapToObj(c -> "\\\\u" + HexFormat.of().toHexDigits((char) c))
                    .collect(Collectors.joining()));
  }

  static void steps(JsonWriter json, List<Step> steps) throws IOException {
    json.beginArray();
    for (Step step : steps) {
      verdict(json.beginObject(), step.reason(), step.cells(), step.text());
      json.endObject();
    }
    json.endArray();
  }

  /** Writes the members that a step and a refusal have in common. */
  static void verdict(JsonWriter json, Reason rule, List<Cell> cells, Text text)
      throws IOException {
    strings(json.name("rule").value(rule.id()).name("cells"), cells);
    json.name("text").value(Language.say(text));
  }

  /** Writes words, or the text forms of moves or cells. */
  static void strings(JsonWriter json, List<?> values) throws IOException {
    json.beginArray();
    for (Object value : values) {
      json.value(value.toString());
    }
    json.endArray();
  }

  static void problems(JsonWriter json, List<RecordProblem> problems) throws IOException {
    json.beginArray();
    for (RecordProblem problem : problems) {
      json.beginObject().name("line").value(problem.line()).name("ply").value(problem.ply());
      json.name("rule").value(problem.rule()).name("text").value(Language.say(problem.text()));
      json.endObject();
    }
    json.endArray();
  }

  static void outcome(JsonWriter json, @Nullable Outcome outcome) throws IOException {
    if (outcome == null) {
      json.nullValue();
      return;
    }
    strings(json.beginObject().name("winners"), outcome.winners().stream().map(Seat::id).toList());
    json.name("rule").value(outcome.reason().id()).endObject();
  }
}
