package org.whyboard.host.ui.plugins;

import java.awt.Font;
import org.whyboard.host.ui.kit.PlainText;

/** Text whose columns must line up: a checksum, or a line of code with a mark under it. */
final class MonospacedText {
  private MonospacedText() {}

  static PlainText text(String words) {
    PlainText text = new PlainText(words);
    text.setFont(new Font(Font.MONOSPACED, Font.PLAIN, text.getFont().getSize()));
    return text;
  }
}
