package org.whyboard.host.ui.game;

import java.awt.Graphics;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.Surfaces;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Text;

/** The sentences of one hop, in a frame of their own if the move has others. */
final class HopView extends JPanel {
  private final @Nullable JPanel heading;

  HopView(int number, @Nullable Text title) {
    super(new StackLayout(0, 0, 0));
    setName("hop." + number);
    setOpaque(false);
    if (title == null) {
      heading = null;
      return;
    }
    PlainText words = new PlainText(Language.say(title)).styled(TextStyle.STRONG, Tone.ACCENT);
    words.setName(getName() + ".title");
    heading = new StackLayout(6, 1, 0).panel(words);
    add(heading);
    getAccessibleContext().setAccessibleName(words.getText());
  }

  void setDensity(Density density) {
    if (heading != null) {
      heading.setVisible(density.namesHops());
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    if (heading != null) {
      Surfaces.paint(graphics, this, Surfaces.shade(), Tone.LINE);
    }
  }
}
