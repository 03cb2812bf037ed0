package org.whyboard.host.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.ReviewPage;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordStream;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.ReviewNotes;
import org.whyboard.host.review.Reviewer;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.task.PluginFault;

/** {@code review}: the moves that mattered in each record's main line, one record at a time. */
final class ReviewCommand extends Command {
  private static final String COPY = ".pdn";
  private static final List<String> ENDINGS = List.of(COPY, ".pdf");

  /** Takes each record of the file, with its review if it has one. */
  private interface Sink {
    void accept(RecordText text, @Nullable Review review) throws IOException;
  }

  @Override
  List<Flag> flags() {
    return List.of(Flag.RECORD, Flag.JSON, Flag.OUTPUT, Flag.PAPER, Flag.GAME, Flag.ENCODING);
  }

  @Override
  int run(Call call) throws IOException {
    String file = call.arguments(1, 1).get(0);
    Path input = call.path(file);
    OutputFile output = OutputFile.of(call, input);
    Paper paper = call.paper();
    if (output == null) {
      return new Run(call, file, null).all((text, review) -> {});
    }
    String ending =
        output.ending(ENDINGS).orElseThrow(() -> error("ending", output.path(), ENDINGS));
    Run run = new Run(call, file, output);
    output.write(
        out -> {
          if (ending.equals(COPY)) {
            run.all((text, review) -> OutputFile.copy(out, text, annotated(review)));
          } else {
            print(run, paper, out);
          }
        });
    return run.status();
  }

  private static @Nullable GameRecord annotated(@Nullable Review review) {
    return review == null
        ? null
        : PluginExecutor.call(review.record().referee().game(), job -> ReviewNotes.copy(review));
  }

  private static void print(Run run, Paper paper, OutputStream out) throws IOException {
    List<Review> reviews = new ArrayList<>();
    run.all(
        (text, review) -> {
          if (review != null) {
            reviews.add(review);
          }
        });
    out.write(ReviewPage.pdf(reviews, paper));
  }

  private final class Run {
    private final Call call;
    private final String file;
    private final @Nullable OutputFile output;

    /** The number of the one record to review, or 0 for all. */
    private final int wanted;

    private final RecordReader reader;
    private final RecordStream stream;
    private boolean reviewedAny;
    private boolean hadProblems;

    Run(Call call, String file, @Nullable OutputFile output) {
      this.call = call;
      this.file = file;
      this.output = output;
      reader = call.reader();
      stream = RecordStream.open(call.path(file), call.encoding());
      call.report(file, stream.encodingNote());
      wanted = call.number(Flag.RECORD, 0, 1, Integer.MAX_VALUE);
    }

    /** A file that is being written needs every record, even if nobody reads what is printed. */
    int all(Sink sink) throws IOException {
      int count = 0;
      for (RecordText next = stream.next(); next != null; next = stream.next()) {
        count = next.number();
        sink.accept(next, wanted == 0 || wanted == count ? review(next) : null);
        if (output == null && (wanted == count || call.terminal().isUnheard())) {
          break;
        }
      }
      if (wanted > count) {
        throw error("no-record", file, count, wanted);
      } else if (output != null && !reviewedAny) {
        throw error("nothing", output.path());
      }
      return status();
    }

    int status() {
      return !reviewedAny ? BAD_CALL : hadProblems ? WRONG : DONE;
    }

    private @Nullable Review review(RecordText text) throws IOException {
      ReviewReport report = report(text);
      if (call.has(Flag.JSON)) {
        call.printJson(report::write);
      } else {
        report.print(call.terminal(), file);
      }
      for (RecordProblem problem : report.reading().problems()) {
        call.terminal().complain(text("fault", file, text.number(), problem.describe()));
        hadProblems = true;
      }
      // The next record takes seconds, and a reader at the other end of a pipe should not wait.
      call.terminal().out().flush();
      reviewedAny |= report.review() != null;
      return report.review();
    }

    private ReviewReport report(RecordText text) {
      try {
        Reading reading = reader.read(text);
        GameRecord record = reading.record();
        return new ReviewReport(reading, record == null ? null : judge(record, text.number()));
      } catch (PluginFault fault) {
        return new ReviewReport(Reading.failed(text, fault.text()), null);
      }
    }

    private Review judge(GameRecord record, int number) {
      return PluginExecutor.call(
          record.referee().game(),
          job ->
              Reviewer.review(
                  record.root().end(),
                  job,
                  sofar ->
                      call.terminal()
                          .progress(text("progress", number, sofar.judged(), sofar.plies()))));
    }
  }
}
