package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Session;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The lesson's chapters. Choosing one goes to it. */
final class ChapterList extends JList<ChapterList.Row> {
  private static final int MOST_ROWS = 8;

  record Row(String name, String detail, boolean puzzle) {
    @Override
    public String toString() {
      return name;
    }
  }

  private List<Row> rows = List.of();
  private boolean refreshing;

  ChapterList(Session session, LessonActions actions) {

    setName("lesson.chapters");
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    setFixedCellWidth(1);
    setCellRenderer((list, row, index, selected, focused) -> render(row, selected));
    addListSelectionListener(
        event -> {
          int index = getSelectedIndex();
          if (!refreshing && index >= 0 && index != session.now().chapter()) {
            boolean browsing = hasFocus() && !event.getValueIsAdjusting();
            session.presenter().openChapter(index);
            if (browsing) {
              session.whenIdle(this::requestFocusInWindow);
            }
          }
        });
    Map.of(
            "DELETE",
            actions.delete,
            "alt UP",
            actions.up,
            "alt DOWN",
            actions.down,
            "ENTER",
            actions.details)
        .forEach((key, act) -> registerKeyboardAction(act, Act.stroke(key), WHEN_FOCUSED));
  }

  private JComponent render(Row row, boolean selected) {
    JPanel cell = new JPanel(new MigLayout("insets 3 6 3 6, gap 6", "[0, grow, fill][]"));
    cell.setBackground(selected ? Tone.ACCENT.wash() : getBackground());
    PlainLabel name =
        new PlainLabel(row.name).styled(selected ? TextStyle.STRONG : TextStyle.BODY, Tone.TEXT);
    name.setIcon((row.puzzle ? Glyph.PUZZLE : Glyph.BOARD).icon());
    cell.add(name, "wmin 0");
    cell.add(new PlainLabel(row.detail).styled(TextStyle.SMALL, Tone.MUTED));
    cell.setToolTipText(PlainLabel.literal(row.name));
    cell.getAccessibleContext()
        .setAccessibleName(
            UI_LESSON.say(row.puzzle ? "row.puzzle" : "row.chapter", row.name, row.detail));
    return cell;
  }

  void show(Lesson lesson, int current) {
    List<Row> now = new ArrayList<>();
    for (Chapter chapter : lesson.chapters()) {
      String detail =
          chapter.grade() > 0
              ? UI_LESSON.say("row.grade", chapter.grade())
              : chapter.minutes() > 0 ? UI_LESSON.say("row.minutes", chapter.minutes()) : "";
      now.add(new Row(Language.say(chapter.name(now.size())), detail, chapter.isPuzzle()));
    }
    refreshing = true;
    if (!now.equals(rows)) {
      rows = now;
      setListData(now.toArray(Row[]::new));
      setVisibleRowCount(Math.min(MOST_ROWS, now.size()));
      revalidate();
    }
    if (!now.isEmpty() && getSelectedIndex() != current) {
      setSelectedIndex(current);
      ensureIndexIsVisible(current);
    }
    refreshing = false;
  }
}
