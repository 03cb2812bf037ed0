package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.export.PlanPage;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Plan;
import org.whyboard.host.play.Session;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.card.Illustration;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;

/** The lesson plan: five minutes' reading before the class arrives. */
final class PlanDialog {
  private record Drawn(Plan plan, Map<Node, Scene> scenes) {}

  private final Column page =
      new Column(new MigLayout("insets 20, gap 14 6", "[][0:0, grow, fill]"));
  private final Drawn drawn;

  private PlanDialog(Drawn drawn) {
    this.drawn = drawn;
  }

  static void show(
      JFrame frame, Session session, Consumer<Referee> showRules, Runnable print, Lesson lesson) {
    session.ask(
        job -> {
          Plan plan = Plan.of(lesson, job);
          return new Drawn(plan, PlanPage.scenes(plan));
        },
        drawn ->
            SwingUtilities.invokeLater(
                () -> new PlanDialog(drawn).show(frame, showRules, print, lesson)));
  }

  private void show(JFrame frame, Consumer<Referee> showRules, Runnable print, Lesson lesson) {
    Plan plan = drawn.plan;
    page.setName("plan.page");
    line(plan.title(), TextStyle.TITLE, Tone.TEXT, 0);
    line(
        UI_LESSON.say("summary", lesson.chapters().size(), plan.minutes()),
        TextStyle.BODY,
        Tone.MUTED,
        0);
    line(Language.say(plan.game()), TextStyle.BODY, Tone.TEXT, 0);
    line(UI_LESSON.say("plan.help"), TextStyle.BODY, Tone.TEXT, 0);
    for (Plan.Section section : plan.sections()) {
      line(Language.say(section.heading()), TextStyle.HEADING, Tone.ACCENT, 12);
      section.stops().forEach(this::add);
    }
    JScrollPane scrolling = page.scrolling();
    scrolling.setPreferredSize(UIScale.scale(new Dimension(800, 560)));
    scrolling.setFocusable(true);
    scrolling.getAccessibleContext().setAccessibleName(UI_LESSON.say("plan.title"));
    StandardDialog dialog =
        new StandardDialog(frame, "plan", UI_LESSON.text("plan.title"), scrolling);
    Consumer<Runnable> leave =
        next -> {
          dialog.close();
          next.run();
        };
    dialog.button(
        "rules",
        UI_LESSON.text("plan.rules"),
        () -> leave.accept(() -> showRules.accept(plan.referee())));
    dialog.button("plan.print", UI_LESSON.text("plan.print"), () -> leave.accept(print));
    dialog.closeButton();
    dialog.showModal();
  }

  private void line(String words, TextStyle style, Tone tone, int gap) {
    page.add(
        new PlainText(words).styled(style, tone), "span 2, growx, wmin 0, wrap, gaptop " + gap);
  }

  private void add(Plan.Stop stop) {
    Plan.Diagram diagram = stop.diagram();
    if (diagram == null) {
      stop.entries()
          .forEach(entry -> line("• " + Language.say(entry.text()), TextStyle.BODY, Tone.TEXT, 0));
      return;
    }
    String caption = Language.say(diagram.caption());
    Scene scene = Objects.requireNonNull(drawn.scenes.get(diagram.node()));
    JPanel figure = new JPanel(new MigLayout("insets 0, wrap, gapy 2", "[center]"));
    figure.add(Illustration.of(scene, caption));
    figure.add(new PlainLabel(caption).styled(TextStyle.SMALL, Tone.MUTED));
    page.add(figure, "top");
    page.add(words(stop.entries()), "top, wmin 0, wrap");
  }

  private static JPanel words(List<Plan.Entry> entries) {
    FontMetrics metrics = new JLabel().getFontMetrics(TextStyle.STRONG.font());
    int labels =
        Stream.of(Plan.Role.values())
            .mapToInt(role -> metrics.stringWidth(Language.say(role.label())) + 4)
            .max()
            .orElseThrow();
    JPanel words =
        new JPanel(new MigLayout("insets 0, gap 10 4", "[" + labels + "px::][0:0, grow, fill]"));
    Plan.Role before = null;
    for (Plan.Entry entry : entries) {
      String role = Language.say(entry.role().label());
      Tone tone = entry.role() == Plan.Role.PROBLEM ? Tone.DANGER : Tone.TEXT;
      PlainText line = new PlainText(Language.say(entry.text())).styled(TextStyle.BODY, tone);
      line.getAccessibleContext().setAccessibleDescription(role);
      words.add(
          new PlainLabel(entry.role() == before ? "" : role).styled(TextStyle.STRONG, Tone.MUTED),
          "top");
      words.add(line, "wmin 0, wrap");
      before = entry.role();
    }
    return words;
  }
}
