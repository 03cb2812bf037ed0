package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.print.Printable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.printing.PDFPrintable;
import org.apache.pdfbox.printing.Scaling;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.whyboard.host.export.AnswerKey;
import org.whyboard.host.export.Drawing;
import org.whyboard.host.export.GameBook;
import org.whyboard.host.export.Moment;
import org.whyboard.host.export.Paper;
import org.whyboard.host.export.PlanPage;
import org.whyboard.host.export.PlayKit;
import org.whyboard.host.export.PrintOptions;
import org.whyboard.host.export.ReviewPage;
import org.whyboard.host.export.ScoreSheet;
import org.whyboard.host.export.Worksheet;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** A finished export. Making it, and everything that it does, belongs off the event thread. */
sealed interface ExportResult {
  /** One page of a preview, and how many there are. */
  record Page(BufferedImage image, int index, int count) {}

  /** A paragraph about what the preview cannot show. */
  record Note(Text words, Tone tone) {}

  default List<Note> notes() {
    return List.of();
  }

  /** Returns the file's content. Only a picture has a choice of endings. */
  byte[] bytes(String ending) throws IOException;

  Page page(int index) throws IOException;

  /** Returns the pages, each of which fits itself to whatever paper it is given. */
  Printable printable() throws IOException;

  static ExportResult of(ExportOrder order, ExportInput from, Games games, Consumer<Text> problems)
      throws IOException {
    List<GameRecord> records = order.records();
    if (records.isEmpty() && order.kind().holdsChapters() && !order.positionOnly()) {
      throw UI_EXPORT.error("chapters.none");
    }
    for (GameRecord record : records) {
      PluginExecutor.call(record.referee().game(), job -> LessonCheck.of(record, job))
          .forEach(claim -> problems.accept(claim.cause()));
    }
    PrintOptions options = order.options();
    Paper paper = options.paper();
    return switch (order.kind()) {
      case DIAGRAM -> new Drawn(Drawing.diagram(from.scene(), order.palette()));
      case STEPS ->
          new Drawn(
              Drawing.strip(
                  from.move(),
                  from.referee(),
                  from.steps(),
                  from.scene().facing(),
                  order.palette()));
      case GAME -> new Paged(GameBook.pdf(records, options));
      case REVIEW -> new Paged(ReviewPage.pdf(from.reviews(), paper));
      case PLAN -> new Paged(PlanPage.pdf(records, paper));
      case WORKSHEET -> new Paged(Worksheet.pdf(records, options));
      case KEY -> new Paged(AnswerKey.pdf(records, options, problems));
      case SCORESHEET -> new Paged(ScoreSheet.pdf(from.referee(), order.setUp(), paper));
      case BOARD -> new Paged(PlayKit.pdf(from.referee(), paper));
      case WEB -> WebExport.of(order, from, games);
      case RECORD -> {
        String text = RecordWriter.write(records);
        yield new Written(text.getBytes(StandardCharsets.UTF_8), cover(records, 0), List.of());
      }
    };
  }

  static Drawn cover(List<GameRecord> records, int ply) {
    return new Drawn(Drawing.diagram(Moment.of(records.get(0).at(ply)).scene(), Palette.LIGHT));
  }

  /** A picture. */
  record Drawn(Drawing drawing) implements ExportResult {
    @Override
    public byte[] bytes(String ending) throws IOException {
      return ending.equals("svg") ? drawing.svg() : drawing.png();
    }

    @Override
    public Page page(int index) {
      return new Page(drawing.image(), 0, 1);
    }

    @Override
    public Printable printable() {
      return (graphics, format, index) -> {
        if (index > 0) {
          return Printable.NO_SUCH_PAGE;
        }
        Dimension size = drawing.size();
        double scale =
            Math.min(
                format.getImageableWidth() / size.width, format.getImageableHeight() / size.height);
        Graphics2D page = (Graphics2D) graphics;
        page.translate(format.getImageableX(), format.getImageableY());
        page.scale(scale, scale);
        drawing.paint(page);
        return Printable.PAGE_EXISTS;
      };
    }
  }

  /** A PDF. */
  final class Paged implements ExportResult {
    private static final float PREVIEW_SCALE = 2;

    private final byte[] pdf;

    Paged(byte[] pdf) {
      this.pdf = pdf;
    }

    @Override
    public byte[] bytes(String ending) {
      return pdf;
    }

    @Override
    public Page page(int index) throws IOException {
      try (PDDocument document = Loader.loadPDF(pdf)) {
        BufferedImage image = new PDFRenderer(document).renderImage(index, PREVIEW_SCALE);
        return new Page(image, index, document.getNumberOfPages());
      }
    }

    /** The document is all in memory, so it need not be closed. */
    @Override
    public Printable printable() throws IOException {
      return new PDFPrintable(Loader.loadPDF(pdf), Scaling.SCALE_TO_FIT);
    }
  }

  /** A file that has no pages, for which a diagram stands in. */
  final class Written implements ExportResult {
    private final byte[] content;
    private final Drawn cover;
    private final List<Note> notes;

    Written(byte[] content, Drawn cover, List<Note> notes) {
      this.content = content;
      this.cover = cover;
      this.notes = notes;
    }

    @Override
    public List<Note> notes() {
      return notes;
    }

    @Override
    public byte[] bytes(String ending) {
      return content;
    }

    @Override
    public Page page(int index) {
      return cover.page(index);
    }

    @Override
    public Printable printable() {
      return cover.printable();
    }
  }
}
