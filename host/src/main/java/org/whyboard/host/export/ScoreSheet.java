package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.scene.Figure;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/**
 * Prints a sheet on which pupils write their game down. Typed up line by line, with its labels, it
 * is a record. So it has one table, not two side by side, and one field to a line.
 */
public final class ScoreSheet {
  private static final double ROW = 21;
  private static final double NUMBERS = 48;
  private static final double SMALLEST_DIAGRAM = 128;

  private final Pdf pdf;
  private final Referee referee;
  private final List<Seat> seats;

  private ScoreSheet(Pdf pdf, Referee referee) {
    this.pdf = pdf;
    this.referee = referee;
    this.seats = referee.board().seats();
  }

  /**
   * Returns the front and the back of a sheet. It runs the rules.
   *
   * @param setUp where the game starts, or null for the usual position
   */
  public static byte[] pdf(Referee referee, @Nullable Position setUp, Paper paper)
      throws IOException {
    Position usual = PluginExecutor.call(referee.game(), job -> referee.start().position());
    Position start = setUp == null ? usual : setUp;
    String example = PluginExecutor.call(referee.game(), job -> example(referee));
    String title = EXPORT.say("scoresheet.title");
    try (Pdf pdf = new Pdf(paper, title)) {
      ScoreSheet sheet = new ScoreSheet(pdf, referee);
      PageFlow flow = new PageFlow(pdf);
      flow.title(title, EXPORT.say("scoresheet.game", referee.name()));
      BlockList head = flow.blockList();
      if (!referee.settings().toString().isEmpty()) {
        head.text(EXPORT.say("options", referee.settings().toString()), PrintStyle.BODY);
      }
      if (!start.equals(usual)) {
        head.text(EXPORT.say("scoresheet.position", start.toString()), PrintStyle.BODY);
      }
      flow.add(head.add(sheet.fields(start, example)).gap(10));
      int next = sheet.table(flow, 1, sheet.seats.indexOf(start.toMove()));
      flow.newPage();
      sheet.table(flow, next, 0);
      // Typed up, a French "Page 1 sur 2" would be a move between numbered squares.
      return pdf.finishWithoutFooters();
    }
  }

  /** Returns a plain move, and the longest one that a trial game has, such as a double jump. */
  private static String example(Referee referee) {
    Random random = new Random(1);
    State state = referee.start();
    Map<String, Move> forms = new LinkedHashMap<>();
    while (state.moveCount() > 0 && state.ply() < 200) {
      state.moves().stream()
          .filter(move -> move.hops() <= 2)
          .forEach(move -> forms.putIfAbsent(move.toString().replaceAll("[^-x]", ""), move));
      state = state.play(random.nextInt(state.moveCount()));
    }
    return forms.values().stream().limit(4).map(Move::toString).collect(Collectors.joining(",  "));
  }

  private Block fields(Position start, String example) {
    double side = SMALLEST_DIAGRAM + (seats.size() > 2 ? 36 : 0);
    BlockList lines = new BlockList(pdf, pdf.width() - side - 20).blank(EXPORT.say("sheet.date"));
    seats.forEach(seat -> lines.blank(EXPORT.say("scoresheet.seat", referee.name(seat))));
    lines.blank(EXPORT.say("scoresheet.winner")).gap(10);
    lines.text(EXPORT.say("scoresheet.example", example), PrintStyle.BODY).gap(2);
    lines.text(EXPORT.say("scoresheet.how"), PrintStyle.SMALL);
    Block diagram = new BlockList(pdf, side).gap(4).board(Scene.of(start), side).whole();
    return lines.whole().over(diagram.indented(pdf.width() - side));
  }

  /** Fills the page with rows, and returns the number of the next one. */
  private int table(PageFlow flow, int first, int firstSeat) throws IOException {
    flow.reserve(3 * ROW);
    flow.add(List.of(heading()));
    int number = first;
    for (; flow.room() >= ROW; number++) {
      flow.add(List.of(row(number, number == first ? firstSeat : 0)));
    }
    return number;
  }

  private double columnWidth() {
    return (pdf.width() - NUMBERS) / seats.size();
  }

  private Block heading() {
    Figures figures = new Figures(referee.board(), null, Palette.PRINT);
    Block row = cell(EXPORT.say("scoresheet.round"), NUMBERS, PrintStyle.STRONG);
    for (int i = 0; i < seats.size(); i++) {
      Figure piece = figures.piece(seats.get(i).plain());
      Block icon = new Block(ROW, (x, top) -> pdf.figure(piece, x + 5, top + 1, 17));
      String name = Language.say(referee.name(seats.get(i)));
      Block words = cell(name, columnWidth() - 23, PrintStyle.STRONG).indented(23);
      row = row.over(icon.over(words).indented(NUMBERS + i * columnWidth()));
    }
    return new BlockList(pdf, pdf.width()).add(row).rule(1.2).whole();
  }

  private Block cell(String words, double width, PrintStyle type) {
    return new BlockList(pdf, width - 4).gap(4).text(words, type).whole().indented(4);
  }

  /** Returns a row in which the boxes of the first seats, which have no turn, are struck out. */
  private Block row(int number, int skipped) {
    double width = columnWidth();
    Block boxes =
        new Block(
            ROW,
            (x, top) -> {
              pdf.rule(x, top + ROW, pdf.width(), 0, 0.6);
              for (int i = 0; i <= seats.size(); i++) {
                pdf.rule(x + NUMBERS + i * width, top, 0, ROW, 0.6);
                if (i < skipped) {
                  pdf.rule(x + NUMBERS + i * width, top + ROW, width, -ROW, 0.6);
                }
              }
            });
    return boxes.over(cell(number + ".", NUMBERS, PrintStyle.BODY));
  }
}
