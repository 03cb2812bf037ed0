package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import javax.swing.Icon;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.records.MarkingRow.Grade;

/** The marked games, one a row. */
final class MarkingTable {
  private static final List<String> COLUMNS = List.of("file", "game", "plies", "move", "rule");
  private static final List<Integer> WIDTHS = List.of(250, 155, 95, 110, 210);
  private static final int FINDING = 4;

  private final Model model = new Model();
  private final JTable table = new JTable(model);
  private final Set<Path> filesOfMany = new HashSet<>();
  private List<MarkingRow> rows = List.of();
  private Map<Path, EncodingNote> notes = Map.of();

  MarkingTable() {
    table.setName("marking.table");
    table.getAccessibleContext().setAccessibleName(UI_RECORDS.say("mark.table"));
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setDefaultRenderer(Object.class, new Cell());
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
    for (int column = 0; column < COLUMNS.size(); column++) {
      TableColumn each = table.getColumnModel().getColumn(column);
      int heading = table.getFontMetrics(table.getFont()).stringWidth(model.getColumnName(column));
      each.setMinWidth(heading + UIScale.scale(12));
      each.setPreferredWidth(UIScale.scale(WIDTHS.get(column)));
    }
  }

  JTable component() {
    return table;
  }

  /** Selects the first game of a file, if it is in the table. */
  void select(Path file) {
    IntStream.range(0, rows.size())
        .filter(row -> rows.get(row).file().equals(file))
        .findFirst()
        .ifPresent(row -> table.changeSelection(row, 0, false, false));
  }

  /** Shows verdicts, and selects the first that needs the teacher. */
  void show(List<MarkingRow> verdicts, Map<Path, EncodingNote> encodings, boolean onlyFaulty) {
    notes = encodings;
    filesOfMany.clear();
    verdicts.stream()
        .filter(each -> each.index() > 0)
        .map(MarkingRow::file)
        .forEach(filesOfMany::add);
    rows = verdicts.stream().filter(each -> !onlyFaulty || each.grade() != Grade.LEGAL).toList();
    model.fireTableDataChanged();
    int row = 0;
    while (row < rows.size() && rows.get(row).grade() == Grade.LEGAL) {
      row++;
    }
    if (!rows.isEmpty()) {
      table.changeSelection(row % rows.size(), 0, false, false);
    }
  }

  @Nullable MarkingRow selected() {
    int row = table.getSelectedRow();
    return row < 0 || row >= rows.size() ? null : rows.get(row);
  }

  /** Returns the rows for a spreadsheet or a letter, with tabs between the cells. */
  String asText() {
    StringBuilder text = new StringBuilder();
    for (int row = -1; row < rows.size(); row++) {
      StringJoiner line = new StringJoiner("\t", "", "\n");
      for (int column = 0; column < COLUMNS.size(); column++) {
        line.add(inert(row < 0 ? model.getColumnName(column) : model.getValueAt(row, column)));
      }
      text.append(line.add(row < 0 ? "" : inert(rows.get(row).detail())));
    }
    return text.toString();
  }

  /** A pupil's name must not become a formula. */
  private static String inert(String cell) {
    String line = cell.replaceAll("\\p{Cntrl}", " ").strip();
    return !line.isEmpty() && "=+-@\"".indexOf(line.charAt(0)) >= 0 ? "'" + line : line;
  }

  /** On the selection's colour, only that of its text stands out. */
  private static Icon icon(Grade grade, boolean chosen) {
    return switch (grade) {
      case LEGAL -> chosen ? Glyph.CHECK.icon() : Glyph.CHECK.icon(16, Tone.SUCCESS);
      case FAULTY -> chosen ? Glyph.ERROR.icon() : Glyph.ERROR.icon(16, Tone.DANGER);
      case NO_MOVES, UNREADABLE ->
          chosen ? Glyph.WARNING.icon() : Glyph.WARNING.icon(16, Tone.WARNING);
    };
  }

  private final class Model extends AbstractTableModel {
    @Override
    public int getRowCount() {
      return rows.size();
    }

    @Override
    public int getColumnCount() {
      return COLUMNS.size();
    }

    @Override
    public String getColumnName(int column) {
      return UI_RECORDS.say("column." + COLUMNS.get(column));
    }

    @Override
    public String getValueAt(int row, int column) {
      MarkingRow verdict = rows.get(row);
      EncodingNote note = notes.get(verdict.file());
      String file =
          note == null
              ? verdict.fileName()
              : UI_RECORDS.say("file.encoded", verdict.fileName(), note.charset().name());
      return switch (column) {
        case 0 ->
            filesOfMany.contains(verdict.file())
                ? UI_RECORDS.say("file.part", file, verdict.index() + 1)
                : file;
        case 1 -> verdict.who();
        case 2 -> verdict.grade() == Grade.UNREADABLE ? "" : String.valueOf(verdict.plies());
        case 3 -> verdict.move();
        default -> verdict.finding();
      };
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
      Icon icon = column == FINDING ? icon(rows.get(row).grade(), chosen) : null;
      setIcon(icon);
      setToolTipText(text.isEmpty() ? null : text);
      return this;
    }
  }
}
