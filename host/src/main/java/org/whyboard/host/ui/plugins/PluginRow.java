package org.whyboard.host.ui.plugins;

import static org.whyboard.host.text.Messages.UI_PLUGINS;

import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.PositionPreview;
import org.whyboard.rules.Position;

/** One plugin's row in the manager: lines of text, with its buttons beside them. */
final class PluginRow {
  private final String id;
  private final String title;
  private final JPanel row = new JPanel(new MigLayout("insets 8 0 8 0, gap 16"));
  private final JPanel lines = new JPanel(new MigLayout("insets 0, gap 0 2, wrap", "[grow, fill]"));
  private final JPanel buttons = new JPanel(new MigLayout("insets 0, gap 8"));

  PluginRow(String id, String title, boolean dimmed) {
    this.id = id;
    this.title = title;
    row.setName("plugin." + id);
    row.setBorder(BorderFactory.createMatteBorder(1, 0, 0, 0, Tone.LINE.color()));
    row.add(lines, "growx, pushx");
    row.add(buttons);
    line("name", title, TextStyle.STRONG, dimmed ? Tone.MUTED : Tone.TEXT);
  }

  void picture(@Nullable Position start) {
    if (start == null) {
      return;
    }
    PositionPreview board =
        new PositionPreview("plugin." + id + ".board", UI_PLUGINS.say("board", title), 104);
    board.display(start);
    row.add(board, "w pref!, h pref!", 0);
  }

  void line(String key, String words, TextStyle style, Tone tone) {
    if (!words.isEmpty()) {
      PlainText text = new PlainText(words).styled(style, tone);
      text.setName("plugin." + id + "." + key);
      lines.add(text);
    }
  }

  void button(String key, Runnable effect) {
    control(key, new JButton(Act.of(key, UI_PLUGINS.text(key), effect)));
  }

  void control(String key, AbstractButton control) {
    control.setName("plugin." + id + "." + key);
    control.getAccessibleContext().setAccessibleName(UI_PLUGINS.say(key + ".named", title));
    control.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            // Not when the list is filled again: its rows would move from under the pointer.
            if (event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD
                || event.getCause() == FocusEvent.Cause.TRAVERSAL_BACKWARD) {
              row.scrollRectToVisible(new Rectangle(row.getSize()));
            }
          }
        });
    buttons.add(control);
  }

  JComponent component() {
    return row;
  }
}
