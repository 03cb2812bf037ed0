package org.whyboard.host.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.export.AnswerKey;
import org.whyboard.host.export.Drawing;
import org.whyboard.host.export.GameBook;
import org.whyboard.host.export.Moment;
import org.whyboard.host.export.PlanPage;
import org.whyboard.host.export.PlayKit;
import org.whyboard.host.export.PrintOptions;
import org.whyboard.host.export.QuestionSource;
import org.whyboard.host.export.ScoreSheet;
import org.whyboard.host.export.WebPage;
import org.whyboard.host.export.Worksheet;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.scene.Palette;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** {@code export}: a record as a file for paper, the web or another program. */
final class ExportCommand extends Command {
  private static final Flag AS = Flag.valued("as", "KIND");
  private static final Flag FRESH = Flag.valued("fresh", "N");
  private static final Flag SEED = Flag.valued("seed", "N");
  private static final Flag ALL_QUESTIONS = Flag.plain("all-questions");
  private static final Flag EXPLAIN = Flag.valued("explain", "HOW");
  static final Flag CHAPTERS = Flag.valued("chapters", "LIST");

  private static final List<Flag> WITHOUT_FILE =
      List.of(Flag.OUTPUT, Flag.GAME, Flag.POSITION, Flag.OPTION);
  private static final List<String> PAGES = List.of(".html", ".zip");

  /** What can be made, and the endings of the files that can hold it. */
  private enum Kind {
    GAME("pdn", "png", "svg", "pdf", "html", "zip"),
    WORKSHEET("pdf"),
    KEY("pdf"),
    PLAN("pdf"),
    SCORESHEET("pdf"),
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
    return List.of(
        Flag.OUTPUT,
        AS,
        Flag.RECORD,
        CHAPTERS,
        Flag.PLY,
        FRESH,
        SEED,
        ALL_QUESTIONS,
        EXPLAIN,
        Flag.PAPER,
        Flag.GAME,
        Flag.POSITION,
        Flag.OPTION,
        Flag.ENCODING);
  }

  @Override
  int run(Call call) throws IOException {
    String game = call.value(Flag.GAME);
    List<String> arguments = call.arguments(0, 1);
    if (arguments.isEmpty()) {
      if (game == null) {
        throw error("no-input");
      }
      return pageToPlay(call, game);
    }
    only(call, Flag.POSITION, false, "only.no-file");
    only(call, Flag.OPTION, false, "only.no-file");
    Path input = call.path(arguments.get(0));
    OutputFile output = output(call, input);
    Kind kind = call.choice(AS, Kind.GAME);
    String ending =
        output
            .ending(kind.endings())
            .orElseThrow(() -> error("ending", output.path(), Call.word(kind), kind.endings()));
    checkFlags(call, kind, ending);
    PrintOptions options = options(call);
    RecordFile file = RecordFile.open(input, call.encoding(), done -> {});
    call.report(input.toString(), file.encodingNote());
    ExportSource source =
        new ExportSource(call, ending.equals(".pdn") ? file : call.translated(file));
    if (ending.equals(".pdn") && !call.has(Flag.RECORD) && !call.has(CHAPTERS)) {
      output.write(source::copyAll);
    } else {
      byte[] bytes = make(call, source, kind, ending, options);
      output.write(out -> out.write(bytes));
    }
    return source.hadProblems() ? WRONG : DONE;
  }

  private OutputFile output(Call call, @Nullable Path input) {
    OutputFile output = OutputFile.of(call, input);
    if (output == null) {
      throw error("no-output");
    }
    return output;
  }

  /** Writes a web page with no record. */
  private int pageToPlay(Call call, String game) throws IOException {
    for (Flag flag : flags()) {
      only(call, flag, WITHOUT_FILE.contains(flag), "only.file");
    }
    OutputFile output = output(call, null);
    String ending = output.ending(PAGES).orElseThrow(() -> error("ending.no-file", output.path()));
    State start = call.start(game);
    byte[] bytes =
        page(call, WebPage.toPlay(start.referee(), start.position(), call.games()), ending);
    output.write(out -> out.write(bytes));
    return DONE;
  }

  private static byte[] page(Call call, WebPage page, String ending) throws IOException {
    page.remarks().forEach(call.terminal()::complain);
    return ending.equals(".zip") ? page.scorm() : page.html();
  }

  /** A flag that could do nothing is a mistake, and nobody should find it at the copier. */
  private void checkFlags(Call call, Kind kind, String ending) {
    boolean asks = kind == Kind.WORKSHEET || kind == Kind.KEY;
    boolean picture = ending.equals(".png") || ending.equals(".svg");
    only(call, FRESH, asks, "only.questions");
    only(call, ALL_QUESTIONS, asks, "only.questions");
    only(call, ALL_QUESTIONS, !call.has(FRESH), "only.own");
    only(call, SEED, call.has(FRESH), "only.fresh");
    only(call, EXPLAIN, asks || (kind == Kind.GAME && ending.equals(".pdf")), "only.explained");
    only(call, CHAPTERS, !call.has(Flag.RECORD), "only.one-choice");
    only(call, CHAPTERS, !picture && kind != Kind.BOARD && kind != Kind.SCORESHEET, "only.several");
  }

  private void only(Call call, Flag flag, boolean fits, String complaint) {
    if (call.has(flag) && !fits) {
      throw error(complaint, flag.name());
    }
  }

  private static PrintOptions options(Call call) {
    // Whoever chooses chapters has said how long the sheet is to be.
    boolean all = call.has(ALL_QUESTIONS) || call.has(CHAPTERS) || call.has(Flag.RECORD);
    QuestionSource questions = all ? QuestionSource.Own.ALL : QuestionSource.Own.USUAL;
    if (call.has(FRESH)) {
      String seed = call.value(SEED);
      questions =
          new QuestionSource.Fresh(
              call.number(FRESH, 0, 1, QuestionSource.Fresh.MOST),
              seed == null
                  ? QuestionSource.Fresh.FIRST_SEED
                  : call.number("--seed", seed, Long.MIN_VALUE, Long.MAX_VALUE));
    }
    Detail detail = call.has(EXPLAIN) ? call.choice(EXPLAIN, Detail.NEW) : null;
    return new PrintOptions(call.paper(), detail, questions);
  }

  private byte[] make(
      Call call, ExportSource source, Kind kind, String ending, PrintOptions options)
      throws IOException {
    List<GameRecord> records = source.records();
    GameRecord first = records.get(0);
    int plies = first.mainLine().size();
    int ply = call.number(Flag.PLY, PAGES.contains(ending) ? 0 : plies, 0, plies);
    return switch (ending) {
      case ".png" -> drawing(Moment.of(first.at(ply)), kind).png();
      case ".svg" -> drawing(Moment.of(first.at(ply)), kind).svg();
      case ".html", ".zip" -> page(call, WebPage.of(records, ply, call.games()), ending);
      case ".pdn" -> RecordWriter.write(records).getBytes(StandardCharsets.UTF_8);
      default ->
          switch (kind) {
            case WORKSHEET -> Worksheet.pdf(records, options);
            case KEY -> AnswerKey.pdf(records, options, source::complain);
            case PLAN -> PlanPage.pdf(records, options.paper());
            // A lesson's first set-up is not where its class plays from.
            case SCORESHEET ->
                ScoreSheet.pdf(
                    first.referee(),
                    records.size() == 1 ? first.start().position() : null,
                    options.paper());
            case BOARD -> PlayKit.pdf(first.referee(), options.paper());
            default -> GameBook.pdf(records, options);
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
