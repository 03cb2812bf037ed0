package org.whyboard.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.whyboard.host.export.Drawing;
import org.whyboard.host.export.GameBook;
import org.whyboard.host.export.Moment;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.PlayKit;
import org.whyboard.host.export.WebPage;
import org.whyboard.host.export.Worksheet;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Limits;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.rules.Referee;

/** {@code export}: a record as a file for paper, the web or another program. */
final class ExportCommand extends Command {
  private static final Flag OUTPUT = new Flag("output", "OUT", "o");
  private static final Flag AS = Flag.valued("as", "KIND");
  private static final Flag PAPER = Flag.valued("paper", "SIZE");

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
    return List.of(OUTPUT, Flag.RECORD, Flag.PLY, AS, PAPER, Flag.GAME, Flag.ENCODING);
  }

  @Override
  int run(Call call) throws IOException {
    // Drawing needs no display, and must not fail over one that is set but out of reach.
    System.getProperties().putIfAbsent("java.awt.headless", "true");
    Path input = call.path(call.arguments(1, 1).get(0));
    Path output = output(call);
    Kind kind = choice(call, AS, Kind.GAME);
    Paper paper = choice(call, PAPER, Paper.usualIn(Locale.getDefault(Locale.Category.FORMAT)));
    String ending = ending(output, kind);
    RecordFile file = RecordFile.open(input, call.encoding(), done -> {});
    if (file.isAt(output)) {
      throw error("same-file", output);
    }
    call.report(input.toString(), file.encodingNote());
    ExportSource source = new ExportSource(call, file);
    AtomicFile.Content content;
    if (ending.equals(".pdn") && !call.has(Flag.RECORD)) {
      content = source::copyAll;
    } else {
      byte[] bytes = make(call, source, kind, ending, paper);
      content = out -> out.write(bytes);
    }
    try {
      AtomicFile.write(output, content);
      if (ending.equals(".pdn") && Files.size(output) > Limits.BYTES) {
        call.terminal().complain(text("too-large", output, Limits.MEGABYTES));
      }
    } catch (IOException e) {
      throw FileErrors.writing(output, e);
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

  private Path output(Call call) {
    String name = call.value(OUTPUT);
    if (name == null) {
      throw error("no-output");
    }
    return call.path(name);
  }

  private String ending(Path output, Kind kind) {
    String name = output.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.htm$", ".html");
    return kind.endings().stream()
        .filter(name::endsWith)
        .findFirst()
        .orElseThrow(() -> error("ending", output, word(kind), kind.endings()));
  }

  private <E extends Enum<E>> E choice(Call call, Flag flag, E usual) {
    String value = call.value(flag);
    if (value == null) {
      return usual;
    }
    List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
    List<String> words = all.stream().map(ExportCommand::word).toList();
    int index = words.indexOf(value.strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw error("choice", flag.name(), value, words);
    }
    return all.get(index);
  }

  private static String word(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }
}
