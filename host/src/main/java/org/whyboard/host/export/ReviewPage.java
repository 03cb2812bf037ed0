package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.whyboard.host.computer.Line;
import org.whyboard.host.computer.Verdict;
import org.whyboard.host.lesson.LineText;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.review.Review;
import org.whyboard.host.review.StatementGroup;
import org.whyboard.host.scene.Palette;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.scene.StandingsGraph;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** Prints a review as a page to hand back: the graph, and each verdict beside its diagram. */
public final class ReviewPage {
  private static final double BANDS = 64;
  private static final double GAP = 9;

  /** A way to set the verdicts, with the side of a diagram and the scale of the type. */
  private record Layout(int columns, double diagram, double type) {}

  /** The first with which the verdicts fit on the page is used. */
  private static final List<Layout> LAYOUTS =
      List.of(
          new Layout(1, 190, 1),
          new Layout(1, 156, 1),
          new Layout(1, 136, 0.95),
          new Layout(1, 118, 0.9),
          new Layout(2, 118, 0.82));

  private static final Layout OF_SEVERAL_PAGES = LAYOUTS.get(2);

  /** What the rules are asked before anything is printed. */
  private record Drawn(List<List<Seat>> sides, List<Scene> scenes) {}

  private final Pdf pdf;
  private final PageFlow flow;
  private final Review review;
  private final GameRecord record;
  private final Referee referee;
  private final Drawn drawn;

  private ReviewPage(Pdf pdf, PageFlow flow, Review review) {
    this.pdf = pdf;
    this.flow = flow;
    this.review = review;
    record = review.nodes().get(0).record();
    referee = record.referee();
    drawn = PluginExecutor.call(referee.game(), job -> draw(review));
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

  private static Drawn draw(Review review) {
    return new Drawn(
        StandingsGraph.sidesOf(review.nodes().get(0).record().referee()),
        review.verdicts().stream().map(ReviewPage::scene).toList());
  }

  private static Scene scene(Verdict verdict) {
    Line better = verdict.better();
    Scene before =
        better == null
            ? Scene.of(verdict.before().position())
            : Scene.of(verdict.before(), better.moves().get(0).cells());
    return before.with(verdict.move());
  }

  private void print() throws IOException {
    flow.title(Headings.title(List.of(record)), Headings.facts(record));
    String summary = review.summary().stream().map(Language::say).collect(Collectors.joining(" "));
    StandingsGraph graph =
        new StandingsGraph(review, drawn.sides, Palette.PRINT, pdf.width(), BANDS, 9);
    Passage head = flow.passage().text(summary, PrintStyle.BODY).gap(6);
    if (review.plies() > 0) {
      head.figure(graph.figure(), 1).gap(6);
    }
    if (!review.verdicts().isEmpty()) {
      String key = referee.board().isPlacing() ? "review.signs.placing" : "review.signs";
      head.text(EXPORT.text(key), PrintStyle.SMALL).gap(4).legend(referee).gap(2);
    }
    flow.add(head);
    for (List<Block> row : rows()) {
      flow.add(row);
      flow.skip(GAP);
    }
  }

  private List<List<Block>> rows() {
    for (Layout layout : LAYOUTS) {
      List<List<Block>> rows = rows(layout);
      if (rows.stream().mapToDouble(row -> Block.height(row) + GAP).sum() <= flow.room() + GAP) {
        return rows;
      }
    }
    return rows(OF_SEVERAL_PAGES);
  }

  private List<List<Block>> rows(Layout layout) {
    double step = (pdf.width() + PageFlow.GUTTER) / layout.columns;
    List<List<Block>> rows = new ArrayList<>();
    for (int i = 0; i < review.verdicts().size(); i++) {
      List<Block> item = verdict(i, layout, step - PageFlow.GUTTER);
      int column = i % layout.columns;
      if (column == 0) {
        rows.add(item);
      } else {
        Block left = Block.stack(rows.remove(rows.size() - 1));
        rows.add(List.of(left.over(Block.stack(item).indented(column * step))));
      }
    }
    return rows;
  }

  private List<Block> verdict(int index, Layout layout, double width) {
    Verdict verdict = review.verdicts().get(index);
    double indent = layout.diagram + 10;
    PrintStyle body = PrintStyle.BODY.scaled(layout.type);
    PrintStyle strong = PrintStyle.STRONG.scaled(layout.type);
    Passage words = new Passage(pdf, width - indent);
    words.text(heading(verdict), strong.scaled(1.1)).gap(2);
    for (StatementGroup group : StatementGroup.of(verdict.statements())) {
      words.text(group.label(), strong.scaled(0.85)).text(group.words(), body).gap(3);
    }
    if (verdict.reply().plies() > 0) {
      words.text(EXPORT.text("review.reply", LineText.of(verdict.reply())), body.scaled(0.88));
    }
    Block diagram =
        new Passage(pdf, layout.diagram).board(drawn.scenes.get(index), layout.diagram).whole();
    List<Block> blocks = new ArrayList<>(new Passage(pdf, width).rule(0.6).gap(5).blocks());
    blocks.addAll(PageFlow.beside(diagram, indent, words));
    return blocks;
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
