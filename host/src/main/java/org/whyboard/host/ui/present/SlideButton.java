package org.whyboard.host.ui.present;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JButton;
import org.whyboard.host.ui.kit.Act;

/** A button on a slide. A click leaves the keys with the slides, so that the clicker goes on. */
final class SlideButton extends JButton {
  /** A projector washes out the usual faint outline. */
  static final String OUTLINED = "borderWidth: 1.5; borderColor: $Whyboard.muted";

  SlideButton(String name, String words, Runnable effect) {
    putClientProperty("html.disable", true);
    putClientProperty(FlatClientProperties.STYLE, OUTLINED);
    setName(name);
    setText(words);
    setRequestFocusEnabled(false);
    addActionListener(event -> effect.run());
    registerKeyboardAction(event -> doClick(0), Act.stroke("ENTER"), WHEN_FOCUSED);
  }

  /** Makes the words smaller if they are too wide for the button. */
  void shrinkToFit() {
    while (getPreferredSize().width > getWidth() && getFont().getSize2D() > 6) {
      setFont(getFont().deriveFont(getFont().getSize2D() * 0.95f));
    }
  }
}
