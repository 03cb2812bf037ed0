package org.whyboard.host.testing;

import java.awt.Component;
import java.awt.Container;
import java.awt.FontMetrics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.whyboard.host.ui.kit.PlainText;

/** Finds the words in a window that a reader cannot see whole. Call it on the event thread. */
public final class Clipping {
  /** These hold a user's title, which may be of any length, or shrink their own text to fit. */
  private static final Set<String> EXEMPT =
      Set.of("title", "slide.heading", "slide.sentence", "slide.points", "slide.status");

  /** Rounding, and the room that a button keeps for its focus ring. */
  private static final int SLACK = 2;

  private Clipping() {}

  /** Returns a line for each text that is cut short, squeezed or pushed out of sight. */
  public static List<String> in(Window window) {
    List<String> faults = new ArrayList<>();
    inspect(window, faults);
    return faults;
  }

  private static void inspect(Component part, List<String> faults) {
    if (!part.isShowing() || EXEMPT.contains(String.valueOf(part.getName()))) {
      return;
    }
    String words = wordsOf(part);
    if (!words.isBlank() && isSqueezed(part)) {
      faults.add("cut short: " + words);
    } else if (!words.isBlank() && isPushedOut(part)) {
      faults.add("out of sight: " + words);
    }
    if (part instanceof JTabbedPane tabs) {
      hiddenTabs(tabs).forEach(title -> faults.add("hidden tab: " + title));
    } else if (part instanceof JTree tree) {
      cutRows(tree).forEach(row -> faults.add("cut row: " + row));
    } else if (part instanceof JTable table) {
      cutHeadings(table).forEach(title -> faults.add("cut heading: " + title));
    }
    if (part instanceof Container parent && !(part instanceof JFileChooser)) {
      Stream.of(parent.getComponents()).forEach(child -> inspect(child, faults));
    }
  }

  private static String wordsOf(Component part) {
    Object words = null;
    if (part instanceof JLabel label) {
      words = label.getText();
    } else if (part instanceof AbstractButton button) {
      words =
          button.getIcon() == null
              ? button.getText()
              : button.getAccessibleContext().getAccessibleName();
    } else if (part instanceof PlainText text) {
      words = text.getText();
    } else if (part instanceof JComboBox<?> box) {
      words = box.getSelectedItem();
    } else if (part instanceof JTextField field) {
      words = field.getClientProperty("JTextField.placeholderText");
    }
    return words == null ? "" : words.toString();
  }

  private static boolean isSqueezed(Component part) {
    FontMetrics metrics = part.getFontMetrics(part.getFont());
    if (part instanceof PlainText text) {
      return text.getHeight() + SLACK < text.getPreferredSize().height
          || Stream.of(text.getText().split("[\\s/\\\\-]+", -1))
              .anyMatch(word -> metrics.stringWidth(word) > text.getWidth());
    }
    if (part instanceof AbstractButton button && Objects.toString(button.getText(), "").isEmpty()) {
      return button.getWidth() < button.getIcon().getIconWidth();
    }
    if (part instanceof JTextField field) {
      Insets edges = field.getInsets();
      return metrics.stringWidth(wordsOf(field)) > field.getWidth() - edges.left - edges.right;
    }
    return part.getWidth() < part.getPreferredSize().width
        || part.getHeight() < metrics.getAscent();
  }

  /** Scrolling down brings a text into sight, but nothing in the window scrolls sideways. */
  private static boolean isPushedOut(Component part) {
    boolean scrolls = false;
    for (Container around = part.getParent();
        around instanceof JComponent;
        around = around.getParent()) {
      scrolls |= around instanceof JViewport;
      Rectangle box = SwingUtilities.convertRectangle(part.getParent(), part.getBounds(), around);
      box.grow(-SLACK, -SLACK);
      boolean across = box.x < 0 || box.getMaxX() > around.getWidth();
      boolean down = box.y < 0 || box.getMaxY() > around.getHeight();
      if (across || (down && !scrolls)) {
        return true;
      }
    }
    return false;
  }

  private static Stream<String> hiddenTabs(JTabbedPane tabs) {
    return IntStream.range(0, tabs.getTabCount())
        .filter(i -> isHidden(tabs, i))
        .mapToObj(tabs::getTitleAt);
  }

  /** Scrolling tabs run off an edge, and wrapping ones are narrowed instead. */
  private static boolean isHidden(JTabbedPane tabs, int index) {
    Rectangle tab = tabs.getBoundsAt(index);
    int title = tabs.getFontMetrics(tabs.getFont()).stringWidth(tabs.getTitleAt(index));
    return tab.x < 0 || tab.getMaxX() > tabs.getWidth() || tab.width < title;
  }

  private static Stream<Object> cutRows(JTree tree) {
    return IntStream.range(0, tree.getRowCount())
        .filter(row -> tree.getRowBounds(row).getMaxX() > tree.getWidth())
        .mapToObj(row -> tree.getPathForRow(row).getLastPathComponent());
  }

  private static Stream<String> cutHeadings(JTable table) {
    return IntStream.range(0, table.getColumnCount())
        .filter(
            i ->
                table
                        .getTableHeader()
                        .getDefaultRenderer()
                        .getTableCellRendererComponent(
                            table, table.getColumnName(i), false, false, -1, i)
                        .getPreferredSize()
                        .width
                    > table.getColumnModel().getColumn(i).getWidth())
        .mapToObj(table::getColumnName);
  }
}
