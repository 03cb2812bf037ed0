package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.Color;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;

/**
 * The notices in the corner of the window. The newest few are shown, and older ones wait behind
 * them, as does mere information behind a warning. Offers have room of their own, which no notice
 * takes.
 */
final class NoticeBar implements Notices {
  private static final int MOST_SHOWN = 2;
  private static final int MOST_OFFERS = 3;
  private static final int DONE_MILLIS = 5000;

  private final JPanel panel = new JPanel();
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private final List<Row> offers = new ArrayList<>();

  NoticeBar() {
    panel.setName("notices");
    panel.setOpaque(false);
  }

  /** Returns how high the notices are at a width. Wrapped text knows that only once laid out. */
  int heightAt(int width) {
    if (panel.getComponentCount() == 0) {
      return 0;
    }
    panel.setSize(width, Short.MAX_VALUE);
    panel.validate();
    for (Component row : panel.getComponents()) {
      Stream.of(((Row) row).getComponents()).forEach(Component::invalidate);
    }
    return panel.getPreferredSize().height;
  }

  JComponent component() {
    return panel;
  }

  @Override
  public Runnable show(Notice notice) {
    String words = Language.say(notice.text());
    Row row = new Row(notice.kind());
    Runnable dismiss =
        () -> {
          if (rows.remove(words, row)) {
            arrange();
          }
        };
    fill(row, notice, words, dismiss);
    row.actions.forEach(button -> button.addActionListener(event -> dismiss.run()));
    rows.remove(words);
    rows.put(words, row);
    arrange();
    panel.getAccessibleContext().setAccessibleName(words);
    if (notice.kind() == Notice.Kind.DONE) {
      Timer timer = new Timer(DONE_MILLIS, event -> dismiss.run());
      timer.setRepeats(false);
      timer.start();
    }
    return dismiss;
  }

  /**
   * Shows a notice below the earlier offers, and returns what withdraws it. Its actions do not,
   * since they may fail or be cancelled.
   */
  Runnable offer(Notice notice) {
    String words = Language.say(notice.text());
    Row row = new Row(notice.kind());
    Runnable withdraw =
        () -> {
          if (offers.remove(row)) {
            arrange();
          }
        };
    fill(row, notice, words, withdraw);
    offers.add(row);
    arrange();
    panel.getAccessibleContext().setAccessibleName(words);
    return withdraw;
  }

  /** Moves the focus to the first button of the newest notice, or else of the first offer. */
  void focusNewest() {
    List<Row> shown = shownNotices();
    if (!shown.isEmpty() || !offers.isEmpty()) {
      Row row = shown.isEmpty() ? offers.get(0) : shown.get(shown.size() - 1);
      Stream.concat(row.actions.stream(), Stream.of(row.getComponents()))
          .filter(AbstractButton.class::isInstance)
          .findFirst()
          .ifPresent(Component::requestFocusInWindow);
    }
  }

  private static void fill(Row row, Notice notice, String words, Runnable dismiss) {
    Glyph glyph =
        switch (notice.kind()) {
          case DONE -> Glyph.CHECK;
          case INFO -> Glyph.INFO;
          case WARNING -> Glyph.WARNING;
        };
    PlainText text = new PlainText(words);
    text.setName("notice.text");
    row.add(new JLabel(glyph.icon(18, row.tone)), "cell 0 0");
    row.add(text, "cell 1 0");
    for (Action action : notice.actions()) {
      row.actions.add(Buttons.of(action));
    }
    if (!row.actions.isEmpty()) {
      Component[] buttons = row.actions.toArray(Component[]::new);
      row.add(new FlowPanel(FlowPanel.Align.LEFT, 8, buttons), "cell 0 1 3 1, w 0:0:, growx");
    }
    Act close = Act.of("notice.dismiss", UI_APP.text("notice.dismiss"), dismiss);
    row.add(Buttons.flat(close.icon(Glyph.CLOSE), false), "cell 2 0, top");
  }

  private List<Row> shownNotices() {
    return rows.values().stream()
        .sorted(Comparator.comparing(row -> row.kind != Notice.Kind.INFO))
        .skip(Math.max(0, rows.size() - MOST_SHOWN))
        .toList();
  }

  private void arrange() {
    // Set only now, so that the first painting does not wait for MigLayout to load.
    panel.setLayout(new MigLayout("insets 0, gap 0 6, wrap, hidemode 3", "[0, grow, fill]"));
    panel.removeAll();
    offers.stream().limit(MOST_OFFERS).forEach(panel::add);
    shownNotices().forEach(panel::add);
    int waiting = offers.size() + rows.size() - panel.getComponentCount();
    if (waiting > 0) {
      Row more = new Row(Notice.Kind.INFO);
      more.add(Forms.hint(UI_APP.say("notice.waiting", waiting)), "span, growx");
      panel.add(more);
    }
    panel.revalidate();
    // What lay under a notice that has gone is its parent's to paint.
    Optional.ofNullable(panel.getParent()).ifPresent(Component::repaint);
  }

  private static final class Row extends Tile {
    private final List<JButton> actions = new ArrayList<>();
    private final Notice.Kind kind;
    private final Tone tone;

    Row(Notice.Kind kind) {
      super(new MigLayout("insets 8 12 8 6, gap 8 6", "[][0, grow, fill][]", "[center]"));
      this.kind = kind;
      tone =
          switch (kind) {
            case DONE -> Tone.SUCCESS;
            case INFO -> Tone.ACCENT;
            case WARNING -> Tone.WARNING;
          };
      addMouseListener(new MouseAdapter() {}); // A click must not reach what is underneath.
    }

    @Override
    Color fill() {
      return tone.wash();
    }

    @Override
    Tone edge() {
      return tone;
    }
  }
}
