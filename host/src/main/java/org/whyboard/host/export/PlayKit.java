package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Picture;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.rules.Piece;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;

/** Prints all that a table of pupils needs: a board, counters to cut out, and the rules. */
public final class PlayKit {
  private static final double LARGEST_COUNTER = 52;
  private static final double SMALLEST_COUNTER = 36;
  private static final double SET_UP = 220;
  private static final double SMALLEST_SET_UP = 110;

  private PlayKit() {}

  /** Returns the PDF for the game and options of a referee. It runs the rules. */
  public static byte[] pdf(Referee referee, Paper paper) throws IOException {
    RuleSummary card = RuleSummary.of(referee);
    Position start = PluginExecutor.call(referee.game(), job -> referee.start().position());
    List<List<Piece>> counters = PluginExecutor.call(referee.game(), job -> Counters.of(referee));
    String name = Headings.game(referee);
    try (Pdf pdf = new Pdf(paper, name)) {
      PageFlow flow = new PageFlow(pdf);
      Picture empty = Picture.ofBoard(referee.board(), Palette.PRINT);
      Rectangle2D extent = empty.extent();
      flow.title(name, EXPORT.say("kit.board"));
      double cell =
          Math.min(pdf.width() / extent.getWidth(), (flow.room() - 20) / extent.getHeight());
      double side = cell * Math.max(extent.getWidth(), extent.getHeight());
      flow.add(flow.blockList().gap(14).board(empty, side));
      flow.newPage();
      flow.title(name, EXPORT.say("kit.counters"));
      Figures figures = new Figures(referee.board(), null, Palette.PRINT);
      boolean folded = counters.stream().anyMatch(faces -> faces.size() > 1);
      String advice = EXPORT.say(folded ? "kit.fold" : "kit.cut");
      flow.add(flow.blockList().text(advice, PrintStyle.BODY).gap(8));
      BlockList setUp =
          flow.blockList().gap(14).text(EXPORT.say("kit.start"), PrintStyle.HEADING).gap(6);
      Block legend = flow.blockList().gap(10).legend(referee).whole();
      double room = flow.room() - setUp.whole().height() - legend.height() - 1;
      double size = Math.min(LARGEST_COUNTER, cell * 0.88);
      List<Block> rows = rows(pdf, figures, counters, size);
      // Slightly smaller counters may save every table a page.
      while (Block.height(rows) + SMALLEST_SET_UP > room && size > SMALLEST_COUNTER) {
        rows = rows(pdf, figures, counters, --size);
      }
      for (Block row : rows) {
        flow.add(List.of(row));
      }
      double diagram = Math.max(SMALLEST_SET_UP, Math.min(SET_UP, room - Block.height(rows)));
      flow.add(setUp.board(Scene.of(start), diagram).add(legend));
      flow.newPage();
      RulesPage.print(pdf, flow, card);
      return pdf.finish();
    }
  }

  private static List<Block> rows(
      Pdf pdf, Figures figures, List<List<Piece>> counters, double side) {
    List<Block> rows = new ArrayList<>();
    Block row = Block.gap(side);
    double used = 0;
    for (List<Piece> faces : counters) {
      if (used + faces.size() * side > pdf.width()) {
        rows.add(row);
        row = Block.gap(side);
        used = 0;
      }
      row =
          row.over(
              counter(pdf, faces.stream().map(figures::counter).toList(), side).indented(used));
      used += faces.size() * side;
    }
    rows.add(row);
    return rows;
  }

  private static Block counter(Pdf pdf, List<Figure> faces, double side) {
    double width = faces.size() * side;
    return new Block(
        side,
        (x, top) -> {
          for (int i = 0; i < faces.size(); i++) {
            pdf.figure(faces.get(i), x + (i + 0.06) * side, top + 0.06 * side, 0.88 * side);
          }
          pdf.rule(x, top, width, 0, 0.6);
          pdf.rule(x, top + side, width, 0, 0.6);
          pdf.rule(x, top, 0, side, 0.6);
          pdf.rule(x + width, top, 0, side, 0.6);
        });
  }
}
