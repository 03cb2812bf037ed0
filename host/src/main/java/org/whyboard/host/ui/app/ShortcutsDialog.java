package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.KeyNames;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** Lists every shortcut. It is made from the real actions, so it cannot go out of date. */
final class ShortcutsDialog {
  private ShortcutsDialog() {}

  static void show(JFrame frame, Map<String, List<Action>> groups) {
    Column page =
        new Column(
            new MigLayout("insets 20, gap 36 12", "[grow, fill, sg][grow, fill, sg]", "[][top]"));
    page.add(Forms.hint(UI_APP.say("shortcuts.intro")), "span, growx");
    JPanel left = column();
    JPanel right = column();
    int half = groups.values().stream().mapToInt(group -> group.size() + 2).sum() / 2;
    int rows = 0;
    for (Map.Entry<String, List<Action>> group : groups.entrySet()) {
      int size = group.getValue().size() + 2;
      addGroup(rows + size / 2 <= half ? left : right, group.getKey(), group.getValue());
      rows += size;
    }
    page.add(left);
    page.add(right);
    JScrollPane scrolling = page.scrolling();
    scrolling.setFocusable(true);
    Dimension wanted = page.getPreferredSize();
    scrolling.setPreferredSize(
        new Dimension(
            wanted.width + UIScale.scale(16), Math.min(wanted.height, frame.getHeight() * 3 / 4)));
    JPanel framed = new JPanel(new MigLayout("insets 0 0 12 0, fill"));
    framed.add(scrolling, "grow, hmin 0, wmin 0");
    StandardDialog dialog =
        new StandardDialog(frame, "shortcuts", UI_APP.text("shortcuts.title"), framed);
    dialog.closeButton();
    dialog.show();
  }

  private static JPanel column() {
    return new JPanel(new MigLayout("insets 0, gap 16 4, wrap 2", "[grow, fill][right]"));
  }

  private static void addGroup(JPanel column, String heading, List<Action> actions) {
    column.add(
        new PlainText(heading).styled(TextStyle.STRONG, Tone.ACCENT),
        column.getComponentCount() == 0 ? "span, growx" : "span, growx, gaptop 12");
    Map<String, List<String>> keysByLabel = new LinkedHashMap<>();
    for (Action action : actions) {
      keysByLabel
          .computeIfAbsent(String.valueOf(action.getValue(Action.NAME)), label -> new ArrayList<>())
          .add(KeyNames.of((KeyStroke) action.getValue(Action.ACCELERATOR_KEY)));
    }
    keysByLabel.forEach(
        (label, keys) -> {
          column.add(new PlainText(label.replace("…", "")).wrappedAt(19));
          column.add(
              new PlainLabel(String.join(", ", keys)).styled(TextStyle.BODY, Tone.MUTED), "top");
        });
  }
}
