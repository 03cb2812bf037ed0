package org.whyboard.host.ui.records;

import static org.whyboard.host.text.Messages.UI_RECORDS;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.Scrolling;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The searchable list of a file's games. A click or Enter opens one. */
final class CollectionPane {
  /** Measuring one game in place of all keeps a list of any length quick. */
  private static final Listing TYPICAL = new Listing(0, "X", "X", "");

  private final JPanel panel = new JPanel(new MigLayout("insets 6 0 0 0, fillx, wrap, gapy 6"));
  private final JTextField search = new JTextField();
  private final JList<Listing> list = new JList<>();
  private final PlainLabel count = new PlainLabel("").styled(TextStyle.SMALL, Tone.MUTED);
  private final IntConsumer open;
  private List<Listing> all;
  private List<Listing> shown = List.of();
  private int current = -1;

  CollectionPane(String name, List<Listing> games, IntConsumer open, Action mark, Action close) {
    this.all = games;
    this.open = open;
    PlainLabel heading = new PlainLabel(name).styled(TextStyle.STRONG, Tone.TEXT);
    heading.setToolTipText(PlainLabel.literal(name));
    count.setName("collection.count");
    panel.add(heading, "split 2, growx, wmin 0, gapleft 10");
    panel.add(Buttons.flat(close, false), "gapright 4");
    panel.add(searchField(), "growx, wmin 0, gapx 8 8");
    panel.add(count, "gapleft 10, wmin 0");
    panel.add(scrollingList(name), "grow, push, wmin 0, hmin 0");
    panel.add(Buttons.of(mark), "growx, wmin 0, gap 8 8 0 8");
    filter();
  }

  JComponent component() {
    return panel;
  }

  void focusSearch() {
    search.requestFocusInWindow();
  }

  /** Shows the games as they are after a save, under the same search. */
  void replace(List<Listing> games) {
    all = games;
    filter();
  }

  /** Highlights the game that is on the board, or with -1 none. */
  void setCurrent(int index) {
    current = index;
    list.clearSelection();
    for (int row = 0; row < shown.size(); row++) {
      if (shown.get(row).index() == index) {
        list.setSelectedIndex(row);
        list.ensureIndexIsVisible(row);
      }
    }
  }

  private JComponent searchField() {
    search.setName("collection.search");
    search.getAccessibleContext().setAccessibleName(UI_RECORDS.say("list.search.name"));
    search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, UI_RECORDS.say("list.search"));
    search.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Glyph.SEARCH.icon());
    search.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    Forms.onChange(search, this::filter);
    search.addActionListener(event -> openRow(Math.max(0, list.getSelectedIndex())));
    search.registerKeyboardAction(
        event -> {
          list.setSelectedIndex(Math.max(0, list.getSelectedIndex()));
          list.requestFocusInWindow();
        },
        Act.stroke("DOWN"),
        JComponent.WHEN_FOCUSED);
    return search;
  }

  private JComponent scrollingList(String name) {
    list.setName("collection.list");
    list.getAccessibleContext().setAccessibleName(UI_RECORDS.say("list.name", name));
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new ListingRenderer());
    list.setPrototypeCellValue(TYPICAL);
    list.addPropertyChangeListener("font", event -> list.setCellRenderer(new ListingRenderer()));
    list.registerKeyboardAction(
        event -> openRow(list.getSelectedIndex()), Act.stroke("ENTER"), JComponent.WHEN_FOCUSED);
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            int row = list.locationToIndex(event.getPoint());
            boolean once = event.getButton() == MouseEvent.BUTTON1 && event.getClickCount() == 1;
            if (once && row >= 0 && list.getCellBounds(row, row).contains(event.getPoint())) {
              openRow(row);
            }
          }
        });
    JScrollPane scroller = Scrolling.borderless(list);
    scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    return scroller;
  }

  private void openRow(int row) {
    if (row >= 0 && row < shown.size()) {
      open.accept(shown.get(row).index());
    }
  }

  private void filter() {
    shown = Listing.matching(all, search.getText());
    list.setListData(shown.toArray(new Listing[0]));
    count.setText(
        search.getText().isBlank()
            ? UI_RECORDS.say("list.count", all.size())
            : UI_RECORDS.say("list.found", shown.size(), all.size()));
    setCurrent(current);
  }
}
