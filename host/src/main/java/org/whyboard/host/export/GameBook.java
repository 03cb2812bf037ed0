package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;

/** Prints annotated games as a book does: two columns of moves, comments and diagrams. */
public final class GameBook {
  private static final int MOST_PLIES_BETWEEN_DIAGRAMS = 12;
  private static final double DIAGRAM = 164;
  private static final double INDENT = 10;
  private static final int DEEPEST_INDENT = 6;

  private final Pdf pdf;
  private final PageFlow flow;
  private final Map<Node, Moment> moments;

  private GameBook(Pdf pdf, PageFlow flow, GameRecord record) {
    this.pdf = pdf;
    this.flow = flow;
    this.moments = Moment.all(record);
  }

  /** Returns the PDF of a game, or of a lesson's chapters. It runs the rules. */
  public static byte[] pdf(List<GameRecord> records, Paper paper) throws IOException {
    String title = Headings.title(records);
    try (Pdf pdf = new Pdf(paper, title)) {
      PageFlow flow = new PageFlow(pdf);
      for (int i = 0; i < records.size(); i++) {
        if (i > 0) {
          flow.newPage();
        }
        GameRecord record = records.get(i);
        flow.title(i == 0 ? title : Headings.chapter(records, i), Headings.facts(record));
        if (i == 0) {
          flow.add(flow.passage().legend(record.referee()).gap(8));
        }
        if (i == 0 && records.size() > 1) {
          flow.add(flow.passage().text(Headings.chapter(records, 0), PrintStyle.HEADING).gap(6));
        }
        flow.split(2);
        new GameBook(pdf, flow, record).print(record);
      }
      return pdf.finish();
    }
  }

  private void print(GameRecord record) throws IOException {
    for (String task : Headings.tasks(record)) {
      flow.add(flow.passage().text(task, PrintStyle.STRONG).gap(4));
    }
    int drawn = 0;
    for (Node node : new Chapter(record).nodes()) {
      Moment moment = moment(node);
      Passage move = flow.passage().text(moment.heading(), PrintStyle.STRONG);
      move.text(String.join(" ", moment.sentences()), PrintStyle.SMALL);
      boolean remarkable = !node.comment().isBlank() || !node.shapes().isEmpty();
      boolean outermost = node.parent() == null || node.next() == null;
      if (outermost || remarkable || node.ply() - drawn >= MOST_PLIES_BETWEEN_DIAGRAMS) {
        move.gap(4).board(moment.scene(), DIAGRAM).gap(3);
        if (node.parent() != null) {
          moment.scoreLines().forEach(line -> move.centred(line, PrintStyle.SMALL));
        }
        drawn = node.ply();
      }
      moment.remarks().forEach(remark -> move.quote(remark, PrintStyle.BODY.scaled(0.95)));
      flow.add(move.gap(9));
      printAlternatives(node, 1);
    }
  }

  /** Prints the lines that could have been played in place of a move. */
  private void printAlternatives(Node played, int depth) throws IOException {
    Node parent = played.parent();
    if (parent == null || !played.equals(parent.next())) {
      return;
    }
    for (Node first : parent.children().subList(1, parent.children().size())) {
      List<Node> run = new ArrayList<>();
      for (Node node = first; node != null; node = node.next()) {
        run.add(node);
        List<String> remarks = moment(node).remarks();
        boolean branches =
            !node.equals(first) && Objects.requireNonNull(node.parent()).children().size() > 1;
        if (branches || !remarks.isEmpty() || node.next() == null) {
          String moves = Moment.line(run);
          printRun(run.contains(first) ? EXPORT.say("variation", moves) : moves, remarks, depth);
          run.clear();
        }
        if (branches) {
          printAlternatives(node, depth + 1);
        }
      }
    }
  }

  private void printRun(String moves, List<String> remarks, int depth) throws IOException {
    double indent = INDENT * Math.min(depth, DEEPEST_INDENT);
    Passage run =
        new Passage(pdf, flow.width() - indent).text(moves, PrintStyle.STRONG.scaled(0.82));
    remarks.forEach(remark -> run.quote(remark, PrintStyle.SMALL));
    flow.add(run.gap(5).blocks().stream().map(line -> line.indented(indent)).toList());
  }

  private Moment moment(Node node) {
    return Objects.requireNonNull(moments.get(node));
  }
}
