package org.whyboard.host.export;

import static org.whyboard.host.text.Messages.EXPORT;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Plan;
import org.whyboard.host.present.QuestionScenes;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.task.PluginExecutor;
import org.whyboard.host.text.Language;
import org.whyboard.rules.Game;
import org.whyboard.rules.Move;
import org.whyboard.rules.State;

/** Prints a lesson's {@link Plan}. */
public final class PlanPage {
  private static final double DIAGRAM = 124;
  private static final double INDENT = DIAGRAM + 14;
  private static final PrintStyle TYPE = PrintStyle.BODY.scaled(0.95);

  private PlanPage() {}

  /** Returns the PDF. It runs the rules. */
  public static byte[] pdf(List<GameRecord> records, Paper paper) throws IOException {
    Game game = records.get(0).referee().game();
    Plan plan = PluginExecutor.call(game, job -> Plan.of(Lesson.of(records), job));
    Map<Node, Scene> scenes = PluginExecutor.call(game, job -> scenes(plan));
    String kind = EXPORT.say("plan.title");
    try (Pdf pdf = new Pdf(paper, kind + " · " + Headings.title(records))) {
      PageFlow flow = new PageFlow(pdf);
      String minutes = plan.minutes() > 0 ? " · " + EXPORT.say("key.minutes", plan.minutes()) : "";
      flow.title(Headings.title(records), kind + minutes);
      flow.add(flow.blockList().text(plan.game(), TYPE).gap(6).legend(plan.referee()));
      for (Plan.Section section : plan.sections()) {
        List<List<Block>> stops =
            section.stops().stream().map(stop -> blocks(pdf, stop, scenes)).toList();
        flow.skip(6);
        flow.addAbove(
            flow.blockList().text(section.heading(), PrintStyle.HEADING).gap(2).rule(0.6).gap(5),
            stops.get(0));
        for (List<Block> stop : stops) {
          flow.add(stop);
          flow.skip(6);
        }
      }
      return pdf.finish();
    }
  }

  /** Draws each diagram of a plan with what is asked there. It runs the rules. */
  public static Map<Node, Scene> scenes(Plan plan) {
    return plan.sections().stream()
        .flatMap(section -> section.stops().stream())
        .flatMap(stop -> Stream.ofNullable(stop.diagram()))
        .collect(Collectors.toMap(Plan.Diagram::node, PlanPage::scene));
  }

  private static Scene scene(Plan.Diagram diagram) {
    State state = diagram.state();
    Set<Overlay> asked = new LinkedHashSet<>();
    diagram.questions().forEach(one -> asked.addAll(QuestionScenes.asking(one).overlays()));
    // The last move's arrow would pass for one that is asked about.
    Scene scene = Scene.ofMove(state.position(), asked.isEmpty() ? state.steps() : List.of());
    for (Move move : diagram.solution()) {
      scene = scene.with(move);
    }
    return scene.with(asked).annotated(diagram.node().shapes());
  }

  private static List<Block> blocks(Pdf pdf, Plan.Stop stop, Map<Node, Scene> scenes) {
    Plan.Diagram diagram = stop.diagram();
    if (diagram == null) {
      BlockList list = new BlockList(pdf, pdf.width());
      stop.entries().forEach(entry -> list.labelled("•", 12, entry.text(), TYPE).gap(2));
      return list.blocks();
    }
    PdfFont bold = pdf.font(PrintStyle.STRONG);
    double labels =
        Stream.of(Plan.Role.values())
            .mapToDouble(role -> bold.width(Language.say(role.label()), TYPE.size()) + 7)
            .max()
            .orElseThrow();
    BlockList words = new BlockList(pdf, pdf.width() - INDENT);
    Plan.Role before = null;
    for (Plan.Entry entry : stop.entries()) {
      String label = entry.role() == before ? "" : Language.say(entry.role().label());
      words.labelled(label, labels, entry.text(), TYPE).gap(3);
      before = entry.role();
    }
    BlockList board = new BlockList(pdf, DIAGRAM);
    board.board(Objects.requireNonNull(scenes.get(diagram.node())), DIAGRAM).gap(1);
    board.centred(Language.say(diagram.caption()), PrintStyle.SMALL);
    return PageFlow.beside(board.whole(), INDENT, words);
  }
}
