package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PagedTextArea;

/** The discussion questions at one position, each with its answer for the class. */
final class DiscussionFields {
  private record Row(PagedTextArea topic, PagedTextArea answer) {}

  private final Column panel = new Column(new MigLayout("insets 0, wrap, gapy 4", "[grow, fill]"));
  private final Form pairs = Form.part();
  private final List<Row> rows = new ArrayList<>();
  private final List<Discussion> stored;

  DiscussionFields(Node node) {
    stored = Discussion.at(node);
    stored.forEach(one -> addRow(one.topic(), String.join(" ", one.shown())));
    if (rows.isEmpty()) {
      addRow("", "");
    }
    Act more = Act.of("words.more", UI_LESSON.text("words.more"), this::addAnother).icon(Glyph.ADD);
    panel.add(pairs.component());
    panel.add(Buttons.flat(more, true), "grow 0");
  }

  JComponent component() {
    return panel;
  }

  private void addRow(String topic, String answer) {
    Row row =
        new Row(pairs.area("field.discussion", topic, 2), pairs.area("field.answer", answer, 2));
    if (!rows.isEmpty()) {
      row.topic.setName("field.discussion." + rows.size());
      row.answer.setName("field.answer." + rows.size());
    }
    rows.add(row);
  }

  private void addAnother() {
    addRow("", "");
    panel.revalidate();
    rows.get(rows.size() - 1).topic.requestFocusInWindow();
  }

  /** Writes the questions if they have been changed. Each keeps the teacher's notes that it has. */
  void store(Node node) {
    List<Discussion> current = Discussion.at(node);
    List<Discussion> typed = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      String answer = rows.get(i).answer.whole();
      boolean same = i < stored.size() && answer.equals(String.join(" ", stored.get(i).shown()));
      typed.add(
          new Discussion(
              rows.get(i).topic.whole(),
              same ? stored.get(i).shown() : List.of(answer),
              i < current.size() ? current.get(i).notes() : List.of()));
    }
    typed.removeIf(one -> one.topic().isBlank());
    if (!typed.equals(current)) {
      Discussion.set(node, typed);
    }
  }
}
