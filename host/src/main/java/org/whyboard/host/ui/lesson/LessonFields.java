package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.LessonSettings;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.PagedTextArea;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.rules.Demonstration;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.RuleCard;

/** The page of a form for what holds in every chapter. */
final class LessonFields {
  final Form form = new Form();

  private final String game;
  private final JTextField title;
  private final Map<String, JCheckBox> known = new LinkedHashMap<>();
  private final PagedTextArea recap;
  private Detail detail;

  /**
   * Returns the rules to offer as known: those that a move can show, since a refusal is always
   * explained, and any that the lesson lists already. It runs the rules.
   */
  static List<Reason> rulesToOffer(Referee referee, Set<String> listed) {
    return referee.card().entries().stream()
        .filter(entry -> listed.contains(entry.reason().id()) || acts(entry, referee))
        .map(RuleCard.Entry::reason)
        .toList();
  }

  private static boolean acts(RuleCard.Entry entry, Referee referee) {
    Demonstration shown = entry.demonstrate(referee);
    return shown != null && shown.step() != null && shown.state().outcome() == null;
  }

  LessonFields(LessonSettings settings, Referee referee, List<Reason> rules) {
    game = settings.game();
    detail = settings.detail();
    title = form.line("field.lesson", settings.title());
    form.row(
        "field.detail",
        ComboItem.box(
            "field.detail",
            List.of(Detail.values()),
            one -> Language.say(one.label()),
            detail,
            one -> detail = one));
    Column list = new Column(new MigLayout("insets 0 4 0 0, wrap, gap 0", "[0, grow]"));
    list.setName("field.known");
    for (Reason rule : rules) {
      JCheckBox box = new JCheckBox(PlainLabel.literal(Language.say(referee.name(rule))));
      box.setSelected(settings.known().contains(rule.id()));
      box.setName("field.known." + rule.id());
      box.setToolTipText(PlainLabel.literal(Language.say(referee.describe(rule))));
      known.put(rule.id(), box);
      list.add(box, "wmin 0");
    }
    form.caption("field.known", list);
    form.wide(list);
    recap = form.lines("field.recap", settings.recap(), 3);
  }

  LessonSettings settings() {
    Set<String> ticked =
        known.entrySet().stream()
            .filter(rule -> rule.getValue().isSelected())
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    String name = title.getText().isBlank() ? UI_LESSON.say("untitled") : title.getText().strip();
    List<String> lines =
        Form.linesOf(recap).stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return new LessonSettings(name, detail, game, ticked, lines);
  }
}
