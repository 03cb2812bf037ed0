package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.Plan;
import org.whyboard.host.play.Session;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;

/** The lesson plan: five minutes' reading before the class arrives. */
final class PlanDialog {

  private PlanDialog() {}

  static void show(JFrame frame, Session session, Consumer<Referee> showRules, Lesson lesson) {
    session.ask(
        job -> Plan.of(lesson),
        plan -> SwingUtilities.invokeLater(() -> show(frame, showRules, lesson, plan)));
  }

  private static void show(
      JFrame frame, Consumer<Referee> showRules, Lesson lesson, List<Plan.Entry> plan) {
    Column page = new Column(new MigLayout("insets 20, gap 12 4", "[right][grow, fill]"));
    page.setName("plan.page");
    page.add(text(lesson.title(), TextStyle.TITLE, Tone.TEXT), "span 2, growx, wrap");
    String summary = UI_LESSON.say("summary", lesson.chapters().size(), lesson.minutes());
    page.add(text(summary, TextStyle.BODY, Tone.MUTED), "span 2, growx, wrap");
    Referee referee = lesson.chapters().get(0).record().referee();
    String game = UI_LESSON.say("plan.game", referee.name(), referee.texts().gameSummary());
    page.add(text(game, TextStyle.BODY, Tone.TEXT), "span 2, growx, wrap");
    page.add(text(UI_LESSON.say("plan.help"), TextStyle.BODY, Tone.TEXT), "span 2, growx, wrap 10");
    Plan.Role before = Plan.Role.HEADING;
    for (Plan.Entry entry : plan) {
      String words = Language.say(entry.text());
      if (entry.role() == Plan.Role.HEADING) {
        page.add(text(words, TextStyle.HEADING, Tone.ACCENT), "span 2, growx, gaptop 12, wrap");
      } else {
        String role = UI_LESSON.say("role." + entry.role().name().toLowerCase(Locale.ROOT));
        PlainText line =
            text(
                words, TextStyle.BODY, entry.role() == Plan.Role.PROBLEM ? Tone.DANGER : Tone.TEXT);
        line.getAccessibleContext().setAccessibleDescription(role);
        page.add(
            new PlainLabel(entry.role() == before ? "" : role).styled(TextStyle.STRONG, Tone.MUTED),
            "top");
        page.add(line, "wrap");
      }
      before = entry.role();
    }
    JScrollPane scrolling = page.scrolling();
    scrolling.setPreferredSize(UIScale.scale(new Dimension(720, 560)));
    scrolling.setFocusable(true);
    scrolling.getAccessibleContext().setAccessibleName(UI_LESSON.say("plan.title"));
    StandardDialog dialog =
        new StandardDialog(frame, "plan", UI_LESSON.text("plan.title"), scrolling);
    dialog.button(
        "rules",
        UI_LESSON.text("plan.rules"),
        () -> {
          dialog.close();
          showRules.accept(referee);
        });
    dialog.closeButton();
    dialog.showModal();
  }

  private static PlainText text(String words, TextStyle style, Tone tone) {
    return new PlainText(words).styled(style, tone);
  }
}
