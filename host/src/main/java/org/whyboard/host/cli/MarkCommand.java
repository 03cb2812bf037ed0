package org.whyboard.host.cli;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.ClassReview;
import org.whyboard.host.marking.Marker;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.MarkingLists;
import org.whyboard.host.marking.MarkingRow;
import org.whyboard.host.marking.MarkingRow.Grade;
import org.whyboard.host.marking.PupilRow;
import org.whyboard.host.store.Spreadsheet;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Text;

/** {@code mark}: a class's hand-ins as a table of pupils by question, and then its games. */
final class MarkCommand extends Command {
  @Override
  List<Flag> flags() {
    return List.of(Flag.OUTPUT, Flag.GAME, Flag.ENCODING, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    List<Path> files =
        call.arguments(1, Integer.MAX_VALUE).stream().map(call::path).distinct().toList();
    OutputFile output = output(call, files);
    Marking marking = mark(call, files);
    files.forEach(file -> call.report(file.toString(), marking.note(file)));
    MarkReport report = new MarkReport(call, marking);
    if (call.has(Flag.JSON)) {
      report.printJson();
    } else {
      report.print();
    }
    for (MarkingRow row : marking.unreadable()) {
      call.terminal().complain(Text.verbatim(marking.cause(row)));
    }
    if (output != null) {
      sheet(call, marking).save(output.path());
    }
    return status(marking);
  }

  private @Nullable OutputFile output(Call call, List<Path> files) {
    OutputFile output = null;
    for (Path file : files) {
      output = OutputFile.of(call, file);
    }
    // A forgotten name after -o would otherwise replace the first pupil's file.
    if (output != null && output.ending(List.of(".csv")).isEmpty()) {
      throw error("output.kind", output.path());
    }
    return output;
  }

  private static Marking mark(Call call, List<Path> files) {
    String named = call.value(Flag.GAME);
    String game = named == null ? null : call.games().require(named.toLowerCase(Locale.ROOT)).id();
    Charset chosen = call.encoding();
    Map<Path, Charset> encodings =
        chosen == null ? Map.of() : files.stream().collect(toMap(file -> file, file -> chosen));
    return new Marker(call.games(), game).mark(files, encodings, Job.PLAIN);
  }

  private static Spreadsheet sheet(Call call, Marking marking) {
    return marking.lessons().isEmpty()
        ? MarkingLists.sheetOfGames(marking.rows(), marking, new ClassReview(call.games()))
        : MarkingLists.sheetOfAnswers(marking.lessons());
  }

  /** A wrong answer is a pupil's to give, and no fault in the input. */
  private static int status(Marking marking) {
    Set<Path> read = new HashSet<>();
    marking.pupils().forEach(pupil -> read.add(pupil.source().file()));
    marking.games().forEach(row -> read.add(row.source().file()));
    if (!marking.unreadable().stream().allMatch(row -> read.contains(row.source().file()))) {
      return BAD_CALL;
    }
    boolean faulty =
        !marking.unreadable().isEmpty()
            || marking.games().stream().anyMatch(row -> row.grade() == Grade.FAULTY)
            || marking.pupils().anyMatch(PupilRow::isFaulty);
    return faulty ? WRONG : DONE;
  }
}
