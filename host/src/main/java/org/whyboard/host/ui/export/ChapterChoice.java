package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainLabel;

/** A box to tick for each chapter or puzzle, and one for all of them. */
final class ChapterChoice {
  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, wrap, gapy 2", "[0:0,grow,fill]", "[][grow,fill]"));
  private final JCheckBox all = new JCheckBox(UI_EXPORT.say("chapters.all"), true);
  private final List<JCheckBox> boxes = new ArrayList<>();
  private final List<GameRecord> records;

  ChapterChoice(List<GameRecord> records, Runnable changed) {
    this.records = records;
    Column list = new Column(new MigLayout("insets 2 4 2 4, wrap, gapy 0", "[0:0,grow,fill]"));
    for (int i = 0; i < records.size(); i++) {
      String name = UI_EXPORT.say("chapters.one", i + 1, new Chapter(records.get(i)).name(i));
      JCheckBox box = new JCheckBox(PlainLabel.literal(name), true);
      box.setName("export.chapter." + (i + 1));
      box.setToolTipText(PlainLabel.literal(name));
      box.addActionListener(
          event -> {
            all.setSelected(boxes.stream().allMatch(JCheckBox::isSelected));
            changed.run();
          });
      boxes.add(box);
      list.add(box, "wmin 0");
    }
    all.setName("export.chapters");
    all.addActionListener(
        event -> {
          boxes.forEach(box -> box.setSelected(all.isSelected()));
          changed.run();
        });
    JScrollPane scrolling = list.scrolling();
    scrolling.setBorder(UIManager.getBorder("ScrollPane.border"));
    panel.add(all);
    panel.add(scrolling, "h 72:72:");
  }

  JComponent component() {
    return panel;
  }

  /** Returns the ticked records in their order: perhaps none. */
  List<GameRecord> chosen() {
    return IntStream.range(0, records.size())
        .filter(i -> boxes.get(i).isSelected())
        .mapToObj(records::get)
        .toList();
  }
}
