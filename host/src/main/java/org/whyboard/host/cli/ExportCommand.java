package org.whyboard.host.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.export.Drawing;
import org.whyboard.host.export.GameBook;
import org.whyboard.host.export.Moment;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.PlayKit;
import org.whyboard.host.export.WebPage;
import org.whyboard.host.export.Worksheet;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.scene.Palette;
import org.whyboard.rules.Referee;

/** {@code export}: a record as a file for paper, the web or another program. */
final class ExportCommand extends Command {
  private static final Flag AS = Flag.valued("as", "KIND");

  /** What can be made, and the endings of the files that can hold it. */
  private enum Kind {
    GAME("pdn", "png", "svg", "pdf", "html"),
    WORKSHEET("pdf"),
    KEY("pdf"),
    BOARD("pdf"),
    STEPS("png", "svg");

    private final String endings;

    Kind(String... endings) {
      this.endings = String.join(" ", endings);
    }

    List<String> endings() {
      return Stream.of(endings.split(" ", -1)).map(ending -> "." + ending).toList();
    }
  }

  @Override
  List<Flag> flags() {
    return List.of(Flag.OUTPUT, Flag.RECORD, Flag.PLY, AS, Flag.PAPER, Flag.GAME, Flag.ENCODING);
  }

  @Override
  int run(Call call) throws IOException {
    Path input = call.path(call.arguments(1, 1).get(0));
    OutputFile output = OutputFile.of(call, input);
    if (output == null) {
      throw error("no-output");
    }
    Kind kind = call.choice(AS, Kind.GAME);
    Paper paper = call.paper();
    String ending =
        output
            .ending(kind.endings())
            .orElseThrow(() -> error("ending", output.path(), Call.word(kind), kind.endings()));
    RecordFile file = RecordFile.open(input, call.encoding(), done -> {});
    call.report(input.toString(), file.encodingNote());
    ExportSource source =
        new ExportSource(call, ending.equals(".pdn") ? file : call.translated(file));
    if (ending.equals(".pdn") && !call.has(Flag.RECORD)) {
      output.write(source::copyAll);
    } else {
      byte[] bytes = make(call, source, kind, ending, paper);
      output.write(out -> out.write(bytes));
    }
    return source.hadProblems() ? WRONG : DONE;
  }

  private byte[] make(Call call, ExportSource source, Kind kind, String ending, Paper paper)
      throws IOException {
    List<GameRecord> records = source.records();
    GameRecord first = records.get(0);
    int plies = first.mainLine().size();
    int ply = call.number(Flag.PLY, ending.equals(".html") ? 0 : plies, 0, plies);
    return switch (ending) {
      case ".png" -> drawing(Moment.of(first.at(ply)), kind).png();
      case ".svg" -> drawing(Moment.of(first.at(ply)), kind).svg();
      case ".html" -> WebPage.html(records, ply);
      case ".pdn" -> ExportSource.text(first);
      default ->
          switch (kind) {
            case WORKSHEET -> Worksheet.pdf(records, paper);
            case KEY -> Worksheet.key(records, paper, source::complain);
            case BOARD -> PlayKit.pdf(first.referee(), paper);
            default -> GameBook.pdf(records, paper);
          };
    };
  }

  private static Drawing drawing(Moment moment, Kind kind) {
    Referee referee = moment.state().referee();
    return kind == Kind.STEPS
        ? Drawing.strip(moment.label(), referee, moment.steps(), null, Palette.LIGHT)
        : Drawing.diagram(moment.scene(), Palette.LIGHT);
  }
}
