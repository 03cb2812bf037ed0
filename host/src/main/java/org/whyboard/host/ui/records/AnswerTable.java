package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.IntFunction;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import javax.swing.TransferHandler;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.LessonMarks;
import org.whyboard.host.marking.MarkedAnswer;
import org.whyboard.host.marking.MarkingLists;
import org.whyboard.host.marking.MarkingLists.Column;
import org.whyboard.host.marking.PupilRow;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** One lesson's pupils by question. The names and totals stay in view while the tasks scroll. */
final class AnswerTable {
  private static final int WIDEST_NAME = 160;

  private LessonMarks lesson = LessonMarks.NONE;
  private final List<Column<PupilRow>> totals = MarkingLists.totals();
  private final Model namesModel = new Model(true);
  private final Model tasksModel = new Model(false);
  private final JTable names = new JTable(namesModel);
  private final JTable tasks = new JTable(tasksModel);
  private final JScrollPane pane = new JScrollPane(tasks);

  /** Makes a table in which Enter or a double click opens an answer. */
  AnswerTable(Runnable selected, Runnable open) {
    names.setSelectionModel(tasks.getSelectionModel());
    MarkingTable.prepare(names, "marking.pupils", UI_RECORDS.say("answers.pupils"), open);
    MarkingTable.prepare(tasks, "marking.answers", UI_RECORDS.say("answers.table"), open);
    // The arrow keys work in the table of tasks, which the names follow.
    names.setFocusable(false);
    names.setDefaultRenderer(Object.class, new NameCell());
    names.getTableHeader().setDefaultRenderer(new Heading(this::totalHeading));
    tasks.setDefaultRenderer(Object.class, new AnswerCell());
    tasks.getTableHeader().setDefaultRenderer(new Heading(this::taskHeading));
    tasks.setCellSelectionEnabled(true);
    tasks.setShowVerticalLines(true);
    for (JTable table : List.of(names, tasks)) {
      table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
      table.getTableHeader().setResizingAllowed(false);
      // A class has many rows, and a projector little height.
      table.setRowHeight(table.getRowHeight() - UIScale.scale(4));
    }
    tasks.getSelectionModel().addListSelectionListener(event -> selected.run());
    tasks.getColumnModel().getSelectionModel().addListSelectionListener(event -> selected.run());
    pane.setRowHeaderView(names);
    pane.setCorner(ScrollPaneConstants.UPPER_LEADING_CORNER, names.getTableHeader());
    // Dragging past the last name scrolls the names, and the answers must stay beside them.
    pane.getRowHeader()
        .addChangeListener(
            event -> pane.getVerticalScrollBar().setValue(pane.getRowHeader().getViewPosition().y));
  }

  JComponent component() {
    return pane;
  }

  void acceptDrops(TransferHandler handler) {
    names.setTransferHandler(handler);
    tasks.setTransferHandler(handler);
  }

  void show(LessonMarks other) {
    tasks.clearSelection();
    lesson = other;
    namesModel.fireTableStructureChanged();
    tasksModel.fireTableStructureChanged();
    fit(names);
    fit(tasks);
    names.setPreferredScrollableViewportSize(
        new Dimension(names.getColumnModel().getTotalColumnWidth(), 0));
    pane.revalidate();
    select(0, 0);
  }

  private void fit(JTable table) {
    FontMetrics metrics = table.getFontMetrics(table.getFont());
    for (int column = 0; column < table.getColumnCount(); column++) {
      TableCellRenderer heading = table.getTableHeader().getDefaultRenderer();
      int width =
          heading
              .getTableCellRendererComponent(table, "", false, false, -1, column)
              .getPreferredSize()
              .width;
      if (table == names && column == 0) {
        for (PupilRow pupil : lesson.pupils()) {
          width = Math.max(width, metrics.stringWidth(pupil.name()) + UIScale.scale(36));
        }
      }
      TableColumn each = table.getColumnModel().getColumn(column);
      each.setPreferredWidth(Math.min(width, UIScale.scale(WIDEST_NAME)));
      each.setWidth(each.getPreferredWidth());
    }
  }

  void select(int pupil, int task) {
    if (pupil < lesson.pupils().size()) {
      tasks.changeSelection(pupil, task, false, false);
    }
  }

  @Nullable PupilRow pupil() {
    int row = tasks.getSelectedRow();
    return row < 0 || row >= lesson.pupils().size() ? null : lesson.pupils().get(row);
  }

  /** Returns the chosen task's place in the lesson, or -1. */
  int task() {
    int column = tasks.getSelectedColumn();
    return column < lesson.tasks().size() ? column : -1;
  }

  private List<String> totalHeading(int column) {
    Column<PupilRow> total = totals.get(column);
    return column == 0
        ? List.of(total.heading(), " ", total.heading())
        : List.of(
            UI_RECORDS.say("answers." + total.id()),
            UI_RECORDS.say("answers.of", lesson.tasks().size()),
            total.heading());
  }

  private List<String> taskHeading(int task) {
    return List.of(
        lesson.tasks().get(task).id(),
        UI_RECORDS.say("answers.count", lesson.rightFirstTime(task), lesson.pupils().size()),
        lesson.heading(task) + " " + lesson.counts(task));
  }

  private final class Model extends AbstractTableModel {
    private final boolean leading;

    Model(boolean leading) {
      this.leading = leading;
    }

    @Override
    public int getRowCount() {
      return lesson.pupils().size();
    }

    @Override
    public int getColumnCount() {
      return leading ? totals.size() : lesson.tasks().size();
    }

    @Override
    public String getColumnName(int column) {
      return leading ? totals.get(column).heading() : lesson.heading(column);
    }

    @Override
    public String getValueAt(int row, int column) {
      PupilRow pupil = lesson.pupils().get(row);
      return leading
          ? totals.get(column).cell().apply(pupil).toString()
          : pupil.answers().get(column).words();
    }
  }

  /** Two lines, and a longer text for the tool tip and for a screen reader. */
  private static final class Heading implements TableCellRenderer {
    private final IntFunction<List<String>> texts;
    private final JPanel cell = new JPanel(new GridLayout(2, 1));
    private final PlainLabel above = new PlainLabel("");
    private final PlainLabel below = new PlainLabel("");

    Heading(IntFunction<List<String>> texts) {
      this.texts = texts;
      cell.setOpaque(false);
      cell.add(above);
      cell.add(below);
    }

    @Override
    public Component getTableCellRendererComponent(
        JTable owner, @Nullable Object value, boolean chosen, boolean focus, int row, int column) {
      List<String> lines = texts.apply(column);
      boolean name = lines.get(1).isBlank();
      int edge = UIScale.scale(4);
      cell.setBorder(BorderFactory.createEmptyBorder(edge, edge, edge, edge));
      above.setText(lines.get(0));
      above.setFont(owner.getFont());
      above.setForeground(Tone.TEXT.color());
      below.setText(lines.get(1));
      below.setFont(TextStyle.SMALL.font());
      below.setForeground(Tone.MUTED.color());
      for (PlainLabel label : List.of(above, below)) {
        label.setHorizontalAlignment(name ? SwingConstants.LEADING : SwingConstants.CENTER);
      }
      cell.setToolTipText(PlainLabel.literal(lines.get(2)));
      cell.getAccessibleContext().setAccessibleName(lines.get(2));
      return cell;
    }
  }

  private final class NameCell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable owner, @Nullable Object value, boolean chosen, boolean focus, int row, int column) {
      PupilRow pupil = lesson.pupils().get(row);
      setBackground(chosen ? Tone.ACCENT.wash() : null);
      String text = PlainLabel.literal(String.valueOf(value));
      super.getTableCellRendererComponent(owner, text, false, false, row, column);
      setHorizontalAlignment(column == 0 ? LEADING : CENTER);
      setHorizontalTextPosition(LEADING);
      Glyph sign = pupil.isFaulty() ? Glyph.WARNING : Glyph.INFO;
      Tone tone = pupil.isFaulty() ? Tone.WARNING : Tone.ACCENT;
      setIcon(column > 0 || pupil.notes().isEmpty() ? null : sign.icon(16, tone));
      setToolTipText(
          PlainLabel.literal(UI_RECORDS.say("answers.who", pupil.name(), pupil.origin())));
      return this;
    }
  }

  private final class AnswerCell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable owner, @Nullable Object value, boolean chosen, boolean focus, int row, int column) {
      PupilRow pupil = lesson.pupils().get(row);
      MarkedAnswer answer = pupil.answers().get(column);
      AnswerSign sign = AnswerSign.of(answer);
      setBackground(sign.background());
      super.getTableCellRendererComponent(owner, "", false, false, row, column);
      // A frame marks the chosen cell, whose colour has a meaning of its own.
      setBorder(
          chosen ? BorderFactory.createLineBorder(Tone.TEXT.color(), UIScale.scale(2)) : null);
      setHorizontalAlignment(CENTER);
      setIcon(sign.icon());
      String words =
          UI_RECORDS.say("answers.cell", pupil.name(), lesson.heading(column), answer.words());
      setToolTipText(PlainLabel.literal(words));
      getAccessibleContext().setAccessibleName(words);
      return this;
    }
  }
}
