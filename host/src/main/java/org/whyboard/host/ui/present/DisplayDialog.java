package org.whyboard.host.ui.present;

import static org.whyboard.host.text.Messages.UI_PRESENT;

import java.awt.Rectangle;
import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JFrame;
import javax.swing.JRadioButton;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.store.Preferences;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;

/** Lets the teacher say which display the class sees. */
final class DisplayDialog {
  private DisplayDialog() {}

  static void show(JFrame frame, Preferences preferences, List<Displays.Display> displays) {
    Column body = new Column(new MigLayout("insets 20, wrap 1, gapy 8", "[grow, fill]"));
    body.add(new PlainText(UI_PRESENT.say("display.help", displays.size())).wrappedAt(28));
    String now = Displays.choose(displays, preferences.get(Displays.CHOSEN)).projector().id();
    ButtonGroup group = new ButtonGroup();
    for (int i = 0; i < displays.size(); i++) {
      Displays.Display display = displays.get(i);
      Rectangle size = display.bounds();
      String key = i == 0 ? "display.own" : "display.other";
      JRadioButton button = new JRadioButton(UI_PRESENT.say(key, i + 1, size.width, size.height));
      button.setName("display." + i);
      button.setActionCommand(display.id());
      group.add(button);
      button.setSelected(display.id().equals(now));
      body.add(button);
    }
    StandardDialog dialog =
        new StandardDialog(frame, "display", UI_PRESENT.text("display.title"), body);
    dialog.mainButton(
        "ok",
        UI_PRESENT.text("display.use"),
        () -> {
          // With no real choice, a projector that is plugged in later should still be found.
          String chosen = displays.size() == 1 ? "" : group.getSelection().getActionCommand();
          preferences.set(Displays.CHOSEN, chosen);
          dialog.close();
        });
    dialog.cancelButton();
    dialog.showModal();
  }
}
