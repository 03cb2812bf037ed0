package org.whyboard.host.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.rules.Text;
import org.whyboard.rules.Texts;

/** The records that {@code export} works on. It reports their problems as it reads them. */
final class ExportSource {
  private final Call call;
  private final RecordFile file;
  private final RecordReader reader;
  private boolean hadProblems;

  ExportSource(Call call, RecordFile file) {
    this.call = call;
    this.file = file;
    this.reader = new RecordReader(call.games(), call.value(Flag.GAME));
  }

  /** Returns the records that were asked for, or else a lesson's chapters, or else the first. */
  List<GameRecord> records() {
    String list = call.value(ExportCommand.CHAPTERS);
    if (list != null) {
      List<Integer> numbers = NumberRanges.read(list, file.size());
      if (numbers.isEmpty()) {
        throw call.command().error("chapters", list, file.size());
      }
      return numbers.stream().map(number -> load(number - 1)).toList();
    }
    if (call.has(Flag.RECORD)) {
      return List.of(load(call.number(Flag.RECORD, 1, 1, file.size()) - 1));
    }
    if (Lesson.isChapter(file.tags(0))) {
      return IntStream.range(0, file.size()).mapToObj(this::load).toList();
    }
    if (file.size() > 1) {
      call.terminal().complain(Texts.of(ExportCommand.class).text("first-only", file.size()));
    }
    return List.of(load(0));
  }

  /** Writes every record, one at a time. One that cannot be read is copied as it was written. */
  void copyAll(OutputStream out) throws IOException {
    for (int i = 0; i < file.size(); i++) {
      Reading reading = file.load(i, reader);
      if (file.size() == 1) {
        reading.require();
      }
      report(reading);
      OutputFile.copy(out, reading.text(), reading.record());
    }
  }

  boolean hadProblems() {
    return hadProblems;
  }

  private GameRecord load(int index) {
    Reading reading = file.load(index, reader);
    GameRecord record = reading.require();
    report(reading);
    return record;
  }

  private void report(Reading reading) {
    for (RecordProblem problem : reading.problems()) {
      Text text = problem.describe();
      int number = reading.text().number();
      complain(
          file.size() > 1 ? Texts.of(ExportCommand.class).text("in-record", number, text) : text);
    }
  }

  void complain(Text problem) {
    call.terminal().complain(problem);
    hadProblems = true;
  }
}
