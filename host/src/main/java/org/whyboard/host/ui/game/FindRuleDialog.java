package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.record.Node;
import org.whyboard.host.task.Job;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Asks which of the rules that a line uses to look for. */
final class FindRuleDialog {
  private FindRuleDialog() {}

  /** Counts how often each rule acts in the line through a node. It runs the plugin's code. */
  static Map<Reason, Integer> count(Node node, Job job) {
    Map<Reason, Integer> counts = new LinkedHashMap<>();
    node.record().referee().card().entries().forEach(entry -> counts.put(entry.reason(), 0));
    for (State at = node.end().replay(); at != null; at = at.previous()) {
      job.check();
      at.steps().forEach(step -> counts.merge(step.reason(), 1, Integer::sum));
    }
    counts.values().removeIf(count -> count == 0);
    return counts;
  }

  static void show(
      Component parent, Referee referee, Map<Reason, Integer> counts, Consumer<Reason> find) {
    if (counts.isEmpty()) {
      Dialogs.inform(parent, UI_GAME.text("find.title"), UI_GAME.text("find.none"));
      return;
    }
    List<Reason> rules = List.copyOf(counts.keySet());
    JList<String> list =
        new JList<>(
            rules.stream()
                .map(
                    rule ->
                        UI_GAME.say("find.rule", referee.name(rule), counts.getOrDefault(rule, 0)))
                .map(PlainLabel::literal)
                .toArray(String[]::new));
    list.setName("find.rules");
    list.getAccessibleContext().setAccessibleName(UI_GAME.say("find.prompt"));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setSelectedIndex(0);
    list.setVisibleRowCount(Math.max(4, Math.min(rules.size(), 12)));
    JPanel form =
        new JPanel(new MigLayout("insets 20, gap 8, wrap", "[grow, fill]", "[][grow, fill]"));
    form.add(new PlainText(UI_GAME.say("find.prompt")).wrappedAt(26));
    form.add(new JScrollPane(list));
    StandardDialog dialog = new StandardDialog(parent, "find", UI_GAME.text("find.title"), form);
    Runnable go =
        () -> {
          dialog.close();
          find.accept(rules.get(Math.max(0, list.getSelectedIndex())));
        };
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              go.run();
            }
          }
        });
    dialog.mainButton("ok", UI_GAME.text("find.go"), go);
    dialog.cancelButton();
    dialog.showModal();
  }
}
