package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.whyboard.host.scene.Scene;
import org.whyboard.rules.RuleCard;
import org.whyboard.rules.Text;

/** Prints a rule card with its diagrams, on as few pages as type of 9 points allows. */
final class RulesPage {
  private static final int COLUMNS = 2;
  private static final int LARGEST_PERCENT = 100;
  private static final int SMALLEST_PERCENT = 90;
  private static final int DIAGRAM = 88;
  private static final int LARGEST_DIAGRAM = 170;
  private static final int SMALLEST_LARGE_DIAGRAM = 100;

  private final Pdf pdf;
  private final double width;
  private final double scale;
  private final double side;

  private RulesPage(Pdf pdf, double width, double scale, double side) {
    this.pdf = pdf;
    this.width = width;
    this.scale = scale;
    this.side = side;
  }

  static void print(Pdf pdf, PageFlow flow, RuleSummary card) throws IOException {
    BlockList head =
        flow.blockList().text(EXPORT.say("kit.rules", card.name()), PrintStyle.HEADING).gap(2);
    head.text(card.summary(), PrintStyle.BODY);
    Text credit = card.credit();
    if (credit != null) {
      head.text(credit, PrintStyle.SMALL);
    }
    flow.add(head.gap(6));
    List<Block> blocks = inOneColumn(pdf, flow, card);
    if (blocks.isEmpty()) {
      flow.split(COLUMNS);
      blocks = bestFit(pdf, flow, card);
    }
    for (Block block : blocks) {
      flow.add(List.of(block));
    }
  }

  /**
   * Returns a short card across the whole page with large diagrams, or nothing for a longer one.
   */
  private static List<Block> inOneColumn(Pdf pdf, PageFlow flow, RuleSummary card) {
    for (int side = LARGEST_DIAGRAM; side >= SMALLEST_LARGE_DIAGRAM; side -= 5) {
      List<Block> blocks = new RulesPage(pdf, flow.width(), 1, side).blocks(card);
      if (Block.height(blocks) <= flow.room()) {
        return blocks;
      }
    }
    return List.of();
  }

  /** Returns the card in the largest type that takes no more pages than the smallest. */
  private static List<Block> bestFit(Pdf pdf, PageFlow flow, RuleSummary card) {
    List<Block> best = List.of();
    int fewest = Integer.MAX_VALUE;
    for (int percent = LARGEST_PERCENT; percent >= SMALLEST_PERCENT; percent -= 5) {
      double scale = percent / 100.0;
      List<Block> blocks = new RulesPage(pdf, flow.width(), scale, DIAGRAM * scale).blocks(card);
      int pages = pagesFor(blocks, flow.room(), pdf.bottom() - Pdf.MARGIN);
      if (pages < fewest) {
        best = blocks;
        fewest = pages;
      }
    }
    return best;
  }

  private static int pagesFor(List<Block> blocks, double firstPage, double laterPage) {
    int column = 0;
    double used = 0;
    for (Block block : blocks) {
      if (used + block.height() > (column < COLUMNS ? firstPage : laterPage)) {
        column++;
        used = 0;
      }
      used += block.height();
    }
    return column / COLUMNS + 1;
  }

  private List<Block> blocks(RuleSummary card) {
    List<Block> blocks = new ArrayList<>();
    for (RuleSummary.Section section : card.sections()) {
      if (section.source() == RuleCard.Source.COMMON) {
        continue;
      }
      BlockList next = new BlockList(pdf, width).gap(3);
      next.text(section.heading(), PrintStyle.HEADING.scaled(scale)).gap(1).rule(1).gap(3);
      Text introduction = section.introduction();
      if (introduction != null) {
        next.text(introduction, PrintStyle.BODY.scaled(scale)).gap(4);
      }
      // The heading shares a block with its first rule, so that it never ends a column.
      for (RuleSummary.Rule rule : section.rules()) {
        blocks.add(next.add(rule(rule)).gap(4 * scale).whole());
        next = new BlockList(pdf, width);
      }
      blocks.add(next.whole());
    }
    return blocks;
  }

  private Block rule(RuleSummary.Rule rule) {
    Scene diagram = rule.diagram();
    double indent = diagram == null ? 0 : side + 6;
    BlockList words = new BlockList(pdf, width - indent);
    words
        .text(rule.title(), PrintStyle.STRONG.scaled(scale))
        .text(rule.text(), PrintStyle.BODY.scaled(scale));
    Text reading = rule.reading();
    if (reading != null) {
      words.text(EXPORT.say("card.read-as", reading), PrintStyle.SMALL);
    }
    Block text = words.whole().indented(indent);
    return diagram == null
        ? text
        : text.over(new BlockList(pdf, side).board(diagram, side).whole());
  }
}
