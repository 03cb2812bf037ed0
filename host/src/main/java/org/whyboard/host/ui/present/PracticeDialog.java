package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Practice;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;

/** Asks which rule of the open game to practise. */
final class PracticeDialog {
  /** The rules in the card's order, and the one to begin with. */
  private record Offer(List<Reason> rules, int usual) {
    static Offer of(Referee referee) {
      List<Reason> rules = Practice.rules(referee);
      List<Reason> ranked = Practice.commonestFirst(referee, rules);
      return new Offer(rules, rules.isEmpty() ? 0 : rules.indexOf(ranked.get(0)));
    }
  }

  private PracticeDialog() {}

  static void show(JFrame frame, Session session, Notices notices) {
    Snapshot now = session.snapshot();
    if (now != null) {
      Referee referee = now.referee();
      session.ask(job -> Offer.of(referee), offer -> show(frame, session, notices, referee, offer));
    }
  }

  private static void show(
      JFrame frame, Session session, Notices notices, Referee referee, Offer offer) {
    List<Reason> rules = offer.rules;
    if (rules.isEmpty()) {
      notices.show(Notice.info(UI_PRESENT.text("practice.nothing")));
      return;
    }
    JList<String> list =
        new JList<>(
            rules.stream()
                .map(rule -> PlainLabel.literal(Language.say(referee.name(rule))))
                .toArray(String[]::new));
    list.setName("practice.rules");
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setVisibleRowCount(Math.min(12, rules.size()));
    PlainLabel label = new PlainLabel(UI_PRESENT.say("practice.choose"));
    label.setLabelFor(list);
    PlainText wording = new PlainText("").wrappedAt(18);
    JPanel body =
        new JPanel(new MigLayout("insets 20, gap 16 8", "[fill][grow, fill]", "[][grow, fill]"));
    body.add(label, "span 2, wrap");
    body.add(new JScrollPane(list));
    body.add(wording);
    StandardDialog dialog =
        new StandardDialog(frame, "practice", UI_PRESENT.text("practice.title"), body);
    Supplier<Reason> chosen = () -> rules.get(Math.max(0, list.getSelectedIndex()));
    list.addListSelectionListener(
        event -> wording.setText(Language.say(referee.describe(chosen.get()))));
    list.setSelectedIndex(offer.usual);
    list.ensureIndexIsVisible(offer.usual);
    dialog.mainButton(
        "ok",
        UI_PRESENT.text("practice.start"),
        () -> {
          Reason rule = chosen.get();
          long seed = new Random().nextLong();
          dialog.close();
          session
              .presenter()
              .drill(
                  UI_PRESENT.text("practice.heading", referee.name(rule)),
                  () -> new Practice(referee, rule, seed)::question);
        });
    dialog.cancelButton();
    SwingUtilities.invokeLater(dialog::showModal);
  }
}
