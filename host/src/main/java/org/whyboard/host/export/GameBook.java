package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.whyboard.host.lesson.ClassText;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.play.RecordWords;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Tags;

/** Prints annotated games as a book does: two columns of moves, comments and diagrams. */
public final class GameBook {
  private static final int MOST_PLIES_BETWEEN_DIAGRAMS = 32;
  private static final double DIAGRAM = 164;
  private static final double INDENT = 10;
  private static final int DEEPEST_INDENT = 6;

  private final Pdf pdf;
  private final PageFlow flow;
  private final Narration narration;
  private final Map<Node, Moment> moments;

  private GameBook(Pdf pdf, PageFlow flow, Narration narration, GameRecord record) {
    this.pdf = pdf;
    this.flow = flow;
    this.narration = narration;
    this.moments = Moment.all(record);
  }

  /** Returns the PDF of a game, or of a lesson's chapters. It runs the rules. */
  public static byte[] pdf(List<GameRecord> records, PrintOptions options) throws IOException {
    String title = Headings.title(records);
    Narration narration = options.narration(records);
    try (Pdf pdf = new Pdf(options.paper(), title)) {
      PageFlow flow = new PageFlow(pdf);
      flow.title(title, RecordWords.facts(records.get(0)));
      flow.add(flow.blockList().legend(records.get(0).referee()).gap(8));
      flow.split(2);
      for (int i = 0; i < records.size(); i++) {
        GameRecord record = records.get(i);
        BlockList head = flow.blockList();
        if (records.size() > 1) {
          head.text(Headings.chapter(records, i), PrintStyle.HEADING).gap(1).rule(0.6).gap(3);
        }
        boolean sameRules =
            RecordWords.rules(record.referee()).equals(RecordWords.rules(records.get(0).referee()));
        if (i > 0 && !(sameRules && Lesson.isChapter(record.tags()))) {
          head.text(RecordWords.facts(record), PrintStyle.SMALL).gap(3);
        }
        Headings.tasks(record).forEach(task -> head.text(task, PrintStyle.STRONG).gap(4));
        new GameBook(pdf, flow, narration, record).print(record, head);
      }
      return pdf.finish();
    }
  }

  /** Prints the main line. Moves with nothing to say run together, up to one that has. */
  private void print(GameRecord record, BlockList head) throws IOException {
    Node root = record.root();
    // A book does not draw the usual start unless somebody has something to say about it.
    boolean special = record.tag(Tags.FEN) != null || isRemarkable(root);
    flow.addAbove(annotated(moment(root), special, head), List.of(Block.gap(special ? 0 : 30)));
    List<Node> run = new ArrayList<>();
    int drawn = 0;
    for (Node node : record.mainLine()) {
      Moment moment = moment(node);
      String told = moment.told(narration);
      boolean drawing = isRemarkable(node) || node.ply() - drawn >= MOST_PLIES_BETWEEN_DIAGRAMS;
      boolean branches = Objects.requireNonNull(node.parent()).children().size() > 1;
      if (told.isEmpty()) {
        run.add(node);
        if (!drawing && !branches && RecordWords.remarks(node).isEmpty()) {
          continue;
        }
      }
      BlockList moves = flow.blockList().text(Moment.line(run), PrintStyle.STRONG);
      if (!told.isEmpty()) {
        flow.add(moves.gap(run.isEmpty() ? 0 : 6));
        moves =
            flow.blockList().text(moment.heading(), PrintStyle.STRONG).text(told, PrintStyle.SMALL);
      }
      run.clear();
      flow.add(annotated(moment, drawing, moves));
      drawn = drawing ? node.ply() : drawn;
      printAlternatives(node, 1);
    }
  }

  private static boolean isRemarkable(Node node) {
    return !ClassText.comment(node).isBlank() || !node.shapes().isEmpty() || node.next() == null;
  }

  private static BlockList annotated(Moment moment, boolean drawing, BlockList words) {
    if (drawing) {
      words.gap(4).board(moment.scene(), DIAGRAM).gap(3);
      if (moment.node().parent() != null) {
        RecordWords.scores(moment.state().referee(), moment.scores())
            .forEach(line -> words.centred(line, PrintStyle.SMALL));
      }
    }
    RecordWords.remarks(moment.node()).forEach(remark -> words.quote(remark, PrintStyle.BODY));
    return words.gap(7);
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
        List<String> remarks = RecordWords.remarks(node);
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
    BlockList run =
        new BlockList(pdf, flow.width() - indent).text(moves, PrintStyle.STRONG.scaled(0.9));
    remarks.forEach(remark -> run.quote(remark, PrintStyle.SMALL));
    flow.add(run.gap(5).blocks().stream().map(line -> line.indented(indent)).toList());
  }

  private Moment moment(Node node) {
    return Objects.requireNonNull(moments.get(node));
  }
}
