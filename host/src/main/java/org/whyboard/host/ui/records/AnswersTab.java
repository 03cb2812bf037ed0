package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.TransferHandler;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.LessonMarks;
import org.whyboard.host.marking.MarkedAnswer;
import org.whyboard.host.marking.Marking;
import org.whyboard.host.marking.MarkingLists;
import org.whyboard.host.marking.MarkingRow;
import org.whyboard.host.marking.MarkingRow.Source;
import org.whyboard.host.marking.PupilRow;
import org.whyboard.host.store.Spreadsheet;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The hand-ins, one lesson at a time: its table, and under it what the chosen pupil answered. */
final class AnswersTab {
  private static final int MOST_UNREADABLE = 5;

  private final Runnable selected;
  private final AnswerTable table;
  private final JPanel panel =
      new JPanel(new MigLayout("insets 8 0 0 0, fill, wrap, hidemode 3, gapy 6"));
  private final JPanel lessonRow = new JPanel(new MigLayout("insets 0, fillx"));
  private final PlainText unreadable = new PlainText("").styled(TextStyle.BODY, Tone.WARNING);
  private final PlainText detail = new PlainText("");
  private JComboBox<ComboItem<LessonMarks>> box = new JComboBox<>();
  private List<LessonMarks> lessons = List.of();
  private LessonMarks lesson = LessonMarks.NONE;

  AnswersTab(Runnable selected, Runnable open) {
    this.selected = selected;
    table = new AnswerTable(this::follow, open);
    unreadable.setName("marking.unreadable");
    detail.setName("marking.answer");
    Column words = new Column(new MigLayout("insets 0", "[0, grow, fill]"));
    words.add(detail);
    panel.add(lessonRow, "growx, wmin 0");
    panel.add(unreadable, "growx, w 200:200:");
    panel.add(table.component(), "grow, push, w 200:920:, h 90:520:");
    panel.add(legend(), "growx, w 200:200:");
    // It keeps its height, so that the rows do not move under the pointer.
    panel.add(words.scrolling(), "growx, w 200:200:, h 96!");
  }

  private static JComponent legend() {
    FlowPanel legend = new FlowPanel(FlowPanel.Align.LEFT, 14);
    for (AnswerSign sign : AnswerSign.values()) {
      if (sign != AnswerSign.NONE) {
        PlainLabel label = new PlainLabel(sign.meaning());
        label.setIcon(sign.icon());
        legend.add(label);
      }
    }
    return legend;
  }

  JComponent component() {
    return panel;
  }

  void acceptDrops(TransferHandler handler) {
    table.acceptDrops(handler);
  }

  /** Shows the hand-ins, and keeps to the lesson that was in front if it is still among them. */
  void show(Marking marking) {
    lessons = marking.lessons();
    LessonMarks first = lessons.isEmpty() ? LessonMarks.NONE : lessons.get(0);
    LessonMarks kept =
        lessons.stream()
            .filter(one -> one.tasks().equals(lesson.tasks()))
            .findFirst()
            .orElse(first);
    lessonRow.removeAll();
    if (lessons.size() > 1) {
      box = ComboItem.box("marking.lesson", lessons, AnswersTab::name, kept, this::show);
      box.getAccessibleContext().setAccessibleName(UI_RECORDS.say("answers.lesson"));
      lessonRow.add(new PlainLabel(UI_RECORDS.say("answers.lessons", lessons.size())), "split");
      lessonRow.add(box, "wmin 0");
    } else {
      lessonRow.add(new PlainLabel(name(kept)), "wmin 0");
    }
    lessonRow.revalidate();
    List<MarkingRow> lost = marking.unreadable();
    String names =
        lost.stream().limit(MOST_UNREADABLE).map(marking::name).collect(Collectors.joining(", "));
    unreadable.setText(
        UI_RECORDS.say(
            "answers.unreadable",
            lost.size(),
            lost.size() > MOST_UNREADABLE ? names + ", …" : names));
    unreadable.setVisible(!lost.isEmpty());
    show(kept);
  }

  private static String name(LessonMarks lesson) {
    return UI_RECORDS.say("answers.title", lesson.title(), lesson.pupils().size());
  }

  private void show(LessonMarks chosen) {
    lesson = chosen;
    table.show(chosen);
    follow();
  }

  /** Goes to the first hand-in of a file, if it has one. */
  void select(Path file) {
    for (LessonMarks each : lessons) {
      int row = each.pupils().stream().map(pupil -> pupil.source().file()).toList().indexOf(file);
      if (row >= 0) {
        if (!each.equals(lesson)) {
          box.setSelectedIndex(lessons.indexOf(each));
        }
        table.select(row, 0);
        return;
      }
    }
  }

  @Nullable PupilRow pupil() {
    return table.pupil();
  }

  /** Returns the record of the chosen answer, or null if there is none that can be shown. */
  @Nullable Source answer() {
    PupilRow pupil = table.pupil();
    Source source =
        pupil == null || table.task() < 0 ? null : pupil.answers().get(table.task()).source();
    return source == null || source.gameId().isEmpty() ? null : source;
  }

  Spreadsheet sheet() {
    return MarkingLists.sheetOfAnswers(List.of(lesson));
  }

  private void follow() {
    PupilRow pupil = table.pupil();
    int task = table.task();
    List<String> lines = new ArrayList<>();
    if (pupil != null) {
      String who = UI_RECORDS.say("answers.who", pupil.name(), pupil.origin());
      lines.add(who + " " + pupil.notes());
      if (task >= 0) {
        MarkedAnswer answer = pupil.answers().get(task);
        lines.add(
            UI_RECORDS.say(
                "answers.result", lesson.heading(task), answer.words(), lesson.counts(task)));
        lines.add(answer.detail());
      }
    }
    detail.setText(String.join("\n", lines).strip());
    selected.run();
  }
}
