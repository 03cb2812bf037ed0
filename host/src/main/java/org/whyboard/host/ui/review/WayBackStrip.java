package org.whyboard.host.ui.review;

import static org.whyboard.host.text.Messages.UI_REVIEW;

import java.awt.Graphics;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Tone;

/** A line above the board that says what is open in a reviewed game's place, and leads back. */
final class WayBackStrip extends JPanel {
  private final PlainText words = new PlainText("");

  WayBackStrip(Action save, Action back) {
    super(new MigLayout("insets 3 12 3 8, gap 8", "[0, grow, fill][][]"));
    words.setName("review.detour");
    add(words, "wmin 0");
    add(Buttons.flat(save, false));
    JButton button = Buttons.of(back);
    button.setRequestFocusEnabled(false);
    add(button);
    setVisible(false);
  }

  void show(WayBack.@Nullable Kind kind) {
    setVisible(kind != null);
    String text = UI_REVIEW.say(kind == WayBack.Kind.COPY ? "detour.copy" : "detour.puzzles");
    if (!text.equals(words.getText())) {
      words.setText(text);
    }
  }

  @Override
  protected void paintComponent(Graphics g) {
    g.setColor(Tone.ACCENT.wash());
    g.fillRect(0, 0, getWidth(), getHeight());
  }
}
