package org.whyboard.host.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.LineText;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.Tags;
import org.whyboard.host.review.Review;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Move;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** A record's verdicts, as {@code review} prints them. One that cannot be started has no review. */
record ReviewReport(Reading reading, @Nullable Review review) {
  void write(JsonWriter json) throws IOException {
    Verdict turning = review == null ? null : review.turningPoint();
    json.beginObject().name("record").value(reading.text().number());
    json.name("turningPoint").value(turning == null ? null : turning.ply());
    json.name("moves").beginArray();
    for (Verdict verdict : review == null ? List.<Verdict>of() : review.verdicts()) {
      write(json, verdict);
    }
    Json.problems(json.endArray().name("problems"), reading.problems());
    json.endObject();
  }

  private static void write(JsonWriter json, Verdict verdict) throws IOException {
    Line line = verdict.better();
    List<Move> better = line == null ? List.of() : line.moves();
    String text =
        verdict.statements().stream()
            .map(statement -> Language.say(statement.text()))
            .collect(Collectors.joining(" "));
    json.beginObject().name("ply").value(verdict.ply());
    json.name("move").value(verdict.move().toString()).name("seat").value(verdict.seat().id());
    json.name("mark").value(verdict.mark()).name("proved").value(verdict.proved());
    json.name("better").value(better.isEmpty() ? null : better.get(0).toString());
    Json.strings(json.name("line"), verdict.reply().moves());
    Json.strings(json.name("betterLine"), better);
    json.name("text").value(text).endObject();
  }

  void print(Terminal terminal, String file) {
    if (review == null) {
      return;
    }
    Referee referee = reading.require().referee();
    terminal.say(text("heading", file, reading.text().number(), referee.name()));
    for (Seat seat : referee.board().seats()) {
      String player = reading.require().tag(Tags.player(seat));
      if (player != null) {
        terminal.say(text("player", referee.name(seat), player));
      }
    }
    review.summary().forEach(terminal::say);
    for (Verdict verdict : review.verdicts()) {
      terminal.out().println();
      terminal.say(
          text(
              verdict.equals(review.turningPoint()) ? "turning" : "verdict",
              review.nodeOf(verdict).numberText(),
              verdict.move(),
              verdict.mark(),
              referee.name(verdict.seat()),
              verdict.headline()));
      HintCommand.print(terminal, verdict.statements());
      if (verdict.reply().plies() > 0) {
        terminal.say(text("reply", LineText.of(verdict.reply())));
      }
      Line better = verdict.better();
      if (better != null) {
        terminal.say(text("better", LineText.of(better)));
      }
    }
    terminal.out().println();
  }

  private static Text text(String key, Object... arguments) {
    return Texts.of(ReviewCommand.class).text(key, arguments);
  }
}
