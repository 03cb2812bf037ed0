package org.whyboard.host.ui.records;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.marking.MarkingLists.Column;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainLabel;

/** One of marking's lists: the games, or the rules that they break. */
final class MarkingTable<R> {
  /** Draws the sign before a cell's text, if it has one. */
  interface Signs<R> {
    @Nullable Icon of(R row, Column<R> column, boolean selected);
  }

  /** No column asks for more, so that one long name does not squeeze the others. */
  private static final int WIDEST = 240;

  /** So many rows are measured for the columns' widths. */
  private static final int MEASURED = 200;

  private List<Column<R>> columns = List.of();
  private List<R> rows = List.of();
  private final Model model = new Model();
  private final JTable table = new JTable(model);
  private final Signs<R> signs;

  /** Makes a table in which Enter or a double click opens a row. */
  MarkingTable(String name, String title, Signs<R> signs, Runnable selected, Runnable open) {
    this.signs = signs;
    prepare(table, name, title, open);
    table.setDefaultRenderer(Object.class, new Cell());
    table.getSelectionModel().addListSelectionListener(event -> selected.run());
  }

  /** Gives a table the look and the keys that all of marking's have. */
  static void prepare(JTable table, String name, String title, Runnable open) {
    table.setName(name);
    table.getAccessibleContext().setAccessibleName(title);
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFillsViewportHeight(true);
    table.setShowHorizontalLines(true);
    table.setRowHeight(table.getFontMetrics(table.getFont()).getHeight() + UIScale.scale(10));
    table.getTableHeader().setReorderingAllowed(false);
    if (table.getTableHeader().getDefaultRenderer() instanceof DefaultTableCellRenderer header) {
      header.setHorizontalAlignment(SwingConstants.LEADING);
    }
    // Tab leaves the table, as it does everywhere else in a dialog.
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    table.registerKeyboardAction(event -> open.run(), Act.stroke("ENTER"), JComponent.WHEN_FOCUSED);
    table.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2 && table.rowAtPoint(event.getPoint()) >= 0) {
              open.run();
            }
          }
        });
  }

  JTable component() {
    return table;
  }

  List<R> rows() {
    return rows;
  }

  /** Shows other rows, and selects the first that passes a test, or else the very first. */
  void show(List<Column<R>> newColumns, List<R> newRows, Predicate<R> first) {
    table.clearSelection();
    columns = newColumns;
    rows = newRows;
    model.fireTableStructureChanged();
    fitColumns();
    select(row -> true);
    select(first);
  }

  /** Shows what the same rows say now, and keeps the selection. */
  void refresh(List<Column<R>> newColumns) {
    R selected = selected();
    if (newColumns.size() != columns.size()) {
      show(newColumns, rows, row -> row.equals(selected));
    } else {
      fitColumns();
      table.repaint();
    }
  }

  void select(Predicate<R> first) {
    IntStream.range(0, rows.size())
        .filter(row -> first.test(rows.get(row)))
        .findFirst()
        .ifPresent(row -> table.changeSelection(row, 0, false, false));
  }

  @Nullable R selected() {
    int row = table.getSelectedRow();
    return row < 0 || row >= rows.size() ? null : rows.get(row);
  }

  private void fitColumns() {
    FontMetrics metrics = table.getFontMetrics(table.getFont());
    for (int column = 0; column < columns.size(); column++) {
      int heading = metrics.stringWidth(model.getColumnName(column)) + UIScale.scale(12);
      int widest = 0;
      for (int row = 0; row < Math.min(rows.size(), MEASURED); row++) {
        Component cell = table.prepareRenderer(table.getCellRenderer(row, column), row, column);
        widest = Math.max(widest, cell.getPreferredSize().width + UIScale.scale(8));
      }
      TableColumn each = table.getColumnModel().getColumn(column);
      each.setMinWidth(heading);
      each.setPreferredWidth(Math.min(widest, UIScale.scale(WIDEST)));
    }
  }

  private final class Model extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return rows.size();
    }

    @Override
    public int getColumnCount() {
      return columns.size();
    }

    @Override
    public String getColumnName(int column) {
      return columns.get(column).heading();
    }

    @Override
    public String getValueAt(int row, int column) {
      return columns.get(column).cell().apply(rows.get(row)).toString();
    }
  }

  private final class Cell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable owner,
        @Nullable Object value,
        boolean chosen,
        boolean focused,
        int row,
        int column) {
      String text = value == null ? "" : PlainLabel.literal(value.toString());
      super.getTableCellRendererComponent(owner, text, chosen, false, row, column);
      setIcon(signs.of(rows.get(row), columns.get(column), chosen));
      setToolTipText(text.isEmpty() ? null : text);
      return this;
    }
  }
}
