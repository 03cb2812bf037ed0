package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.whyboard.host.homework.ListedTask;
import org.whyboard.host.homework.Result;
import org.whyboard.host.marking.LessonMarks;
import org.whyboard.host.marking.MarkedAnswer;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.MarkingLists;
import org.whyboard.host.marking.MarkingRow;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.marking.PupilRow;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Text;

/** What {@code mark} prints. */
record MarkReport(Call call, Marking marking) {
  void print() {
    marking.lessons().forEach(this::print);
    for (MarkingRow row : marking.games()) {
      String name =
          row.who().isEmpty() ? marking.name(row) : words("named", marking.name(row), row.who());
      line(words("item", name, row.grade() == Grade.FAULTY ? row.detail() : row.finding()));
    }
    line(marking.summary());
  }

  private void print(LessonMarks lesson) {
    line(lesson.title());
    List<List<String>> table = table(lesson);
    int[] widths = new int[table.get(0).size()];
    for (List<String> row : table) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], width(row.get(i)));
      }
    }
    for (List<String> row : table) {
      StringBuilder text = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String gap = " ".repeat(widths[i] - width(row.get(i)));
        text.append(i == 0 ? row.get(i) + gap : "  " + gap + row.get(i));
      }
      line(text.toString().stripTrailing());
    }
    line("");
    for (Result result : Result.values()) {
      line("  " + sign(result) + " " + Language.say(result.text()));
    }
    line("  ! " + words("legend.fault"));
    IntStream.range(0, lesson.tasks().size()).forEach(task -> line("  " + lesson.heading(task)));
    for (PupilRow pupil : lesson.pupils()) {
      if (!pupil.notes().isEmpty()) {
        line(words("item", words("named", pupil.origin(), pupil.name()), pupil.notes()));
      }
    }
    line("");
  }

  private List<List<String>> table(LessonMarks lesson) {
    List<MarkingLists.Column<PupilRow>> totals = MarkingLists.totals();
    List<List<String>> table = new ArrayList<>();
    List<String> headings = new ArrayList<>(totals.stream().map(one -> one.heading()).toList());
    lesson.tasks().forEach(task -> headings.add(task.id()));
    table.add(headings);
    for (PupilRow pupil : lesson.pupils()) {
      List<String> cells = new ArrayList<>();
      totals.forEach(column -> cells.add(column.cell().apply(pupil).toString()));
      pupil.answers().forEach(one -> cells.add(one.fault() == null ? sign(one.result()) : "!"));
      table.add(cells);
    }
    table.addAll(
        MarkingLists.classCounts(lesson, totals.size()).stream()
            .map(row -> row.stream().map(String::valueOf).toList())
            .toList());
    return table;
  }

  /** Not every terminal has a tick. */
  private static String sign(Result result) {
    return switch (result) {
      case RIGHT -> "+";
      case HELPED -> "~";
      case WRONG -> "x";
      case SHOWN -> "o";
      case NONE -> ".";
    };
  }

  private static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }

  private String words(String key, Object... arguments) {
    return Language.say(call.command().text(key, arguments));
  }

  private void line(String text) {
    call.terminal().say(Text.verbatim(text));
  }

  void printJson() throws IOException {
    for (LessonMarks lesson : marking.lessons()) {
      for (PupilRow pupil : lesson.pupils()) {
        call.printJson(json -> write(json, lesson, pupil));
      }
    }
    for (MarkingRow row : marking.games()) {
      call.printJson(
          json -> {
            begin(json, "game", row.source()).name("players").value(row.who());
            json.name("plies").value(row.plies()).name("legal").value(row.grade() == Grade.LEGAL);
            json.name("verdict").value(row.detail()).endObject();
          });
    }
    for (MarkingRow row : marking.unreadable()) {
      call.printJson(
          json ->
              begin(json, "unreadable", row.source())
                  .name("problem")
                  .value(row.detail())
                  .endObject());
    }
  }

  private static JsonWriter begin(JsonWriter json, String kind, MarkingRow.Source source)
      throws IOException {
    json.beginObject().name("kind").value(kind).name("file").value(source.fileName());
    return json.name("record").value(source.index() + 1);
  }

  private static void write(JsonWriter json, LessonMarks lesson, PupilRow pupil)
      throws IOException {
    begin(json, "pupil", pupil.source()).name("lesson").value(lesson.title());
    json.name("pupil").value(pupil.name()).name("first").value(pupil.rightFirstTime());
    json.name("right").value(pupil.rightInTheEnd()).name("total").value(lesson.tasks().size());
    json.name("tasks").beginArray();
    for (int i = 0; i < lesson.tasks().size(); i++) {
      ListedTask task = lesson.tasks().get(i);
      MarkedAnswer answer = pupil.answers().get(i);
      json.beginObject().name("id").value(task.id()).name("label").value(task.label());
      Json.strings(json.name("result").value(answer.id()).name("tries"), answer.tries());
      json.name("hints").value(answer.hints()).endObject();
    }
    Json.strings(json.endArray().name("problems"), pupil.problems());
    Json.strings(json.name("remarks"), pupil.remarks());
    json.endObject();
  }
}
