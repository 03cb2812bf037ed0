package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.List;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.StatementGroup;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.LineText;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.StandingsGraph;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** Prints a review as a page to hand back: the graph, and each verdict beside its diagram. */
public final class ReviewPage {
  private static final double BANDS = 56;
  private static final double GAP = 4;

  /**
   * A way to set the verdicts.
   *
   * @param diagram the side of a diagram
   * @param type the scale of the type
   * @param roomy whether all lines of play are printed, or only those that estimates rest on
   */
  private record Layout(int columns, double diagram, double type, boolean roomy) {}

  /** The first with which the verdicts fit on the page is used. */
  private static final List<Layout> LAYOUTS =
      List.of(
          new Layout(1, 190, 1, true),
          new Layout(1, 160, 1, true),
          new Layout(1, 140, 0.95, true),
          new Layout(1, 120, 0.9, true),
          new Layout(2, 120, 0.85, true),
          new Layout(2, 110, 0.82, false),
          new Layout(2, 96, 0.78, false));

  private static final Layout OF_SEVERAL_PAGES = LAYOUTS.get(2);

  private final Pdf pdf;
  private final PageFlow flow;
  private final Review review;
  private final GameRecord record;
  private final Referee referee;

  private ReviewPage(Pdf pdf, PageFlow flow, Review review) {
    this.pdf = pdf;
    this.flow = flow;
    this.review = review;
    record = review.record();
    referee = record.referee();
  }

  /** Returns the PDF of one or more reviews, each from a new page. It runs the rules. */
  public static byte[] pdf(List<Review> reviews, Paper paper) throws IOException {
    try (Pdf pdf = new Pdf(paper, EXPORT.say("review.title"))) {
      PageFlow flow = new PageFlow(pdf);
      for (int i = 0; i < reviews.size(); i++) {
        if (i > 0) {
          flow.newPage();
        }
        new ReviewPage(pdf, flow, reviews.get(i)).print();
      }
      return pdf.finish();
    }
  }

  private void print() throws IOException {
    String event = new Chapter(record).title();
    flow.title(event.isEmpty() ? EXPORT.say("review.title") : event, RecordWords.facts(record));
    String summary = Language.join(" ", review.summary());
    BlockList head = flow.blockList().text(summary, PrintStyle.BODY).gap(4);
    if (review.plies() > 0) {
      List<List<Seat>> sides =
          PluginExecutor.call(referee.game(), job -> Standing.sidesOf(referee));
      head.figure(
          new StandingsGraph(review, sides, Palette.PRINT, pdf.width(), BANDS, 8.5).figure(), 1);
    }
    if (!review.verdicts().isEmpty()) {
      head.gap(4).text(EXPORT.text("review.signs"), PrintStyle.SMALL).gap(4);
    }
    flow.add(head);
    for (Layout layout : LAYOUTS) {
      Block all = inColumns(cards(layout), layout.columns);
      if (all.height() - GAP <= flow.room()) {
        flow.add(List.of(new Block(all.height() - GAP, all.ink())));
        return;
      }
    }
    for (Block card : cards(OF_SEVERAL_PAGES)) {
      flow.add(List.of(card));
    }
  }

  /** Sets cards in one column, or in two that are as even as can be. */
  private Block inColumns(List<Block> cards, int columns) {
    Block best = Block.stack(cards);
    for (int split = 1; columns == 2 && split < cards.size(); split++) {
      Block right = Block.stack(cards.subList(split, cards.size()));
      Block both =
          Block.stack(cards.subList(0, split))
              .over(right.indented((pdf.width() + PageFlow.GUTTER) / 2));
      best = both.height() <= best.height() ? both : best;
    }
    return best;
  }

  private List<Block> cards(Layout layout) {
    return review.verdicts().stream().map(verdict -> card(verdict, layout)).toList();
  }

  private Block card(Verdict verdict, Layout layout) {
    double width = (pdf.width() + PageFlow.GUTTER) / layout.columns - PageFlow.GUTTER;
    Block diagram =
        Block.stack(List.of(VerdictDiagram.of(pdf, verdict, layout.diagram), Block.gap(2)));
    Wraparound words = new Wraparound(pdf, width, diagram, layout.diagram + 7);
    BlockList card = new BlockList(pdf, width).rule(0.6).gap(3);
    PrintStyle strong = PrintStyle.STRONG.scaled(1.05 * layout.type);
    if (layout.columns == 1) {
      words.paragraph("", heading(verdict), strong);
    } else {
      card.text(heading(verdict), strong).gap(2);
    }
    for (StatementGroup group : StatementGroup.of(verdict.statements())) {
      String label = EXPORT.say("review.label", group.label());
      words.paragraph(label, group.words(), PrintStyle.BODY.scaled(layout.type));
    }
    PrintStyle moves = new PrintStyle(Typeface.REGULAR, 9.2 * layout.type, 0.2f);
    if (verdict.reply().plies() > 0 && (layout.roomy || !verdict.proved())) {
      words.paragraph("", EXPORT.say("review.reply", LineText.of(verdict.reply())), moves);
    }
    Line better = verdict.better();
    if (layout.roomy && better != null && better.plies() > 1) {
      words.paragraph("", EXPORT.say("review.instead", LineText.of(better)), moves);
    }
    return card.add(words.whole()).gap(GAP).whole();
  }

  private String heading(Verdict verdict) {
    Node node = review.nodeOf(verdict);
    String move =
        EXPORT.say(
            "move.by",
            node.numberText(),
            verdict.move(),
            verdict.mark(),
            referee.name(verdict.seat()));
    String key = verdict.equals(review.turningPoint()) ? "review.turning" : "review.verdict";
    return EXPORT.say(key, move, verdict.headline());
  }
}
