package org.whyboard.host.ui.app;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Insets;
import javax.accessibility.AccessibleContext;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** A wide button whose title wraps, with an icon before it and a few words of detail. */
final class RowButton extends JButton {
  private final JPanel face =
      new JPanel(new MigLayout("insets 7 10 7 10, gap 8 0", "[]8[0, grow, fill]0[]")) {
        /** Leaves the mouse to the button. */
        @Override
        public boolean contains(int x, int y) {
          return false;
        }
      };

  RowButton(String name, Glyph glyph, String title, Runnable effect) {
    setName(name);
    setLayout(new BorderLayout());
    setMargin(new Insets(0, 0, 0, 0));
    face.setOpaque(false);
    face.add(new JLabel(glyph.icon(16, Tone.ACCENT)), "cell 0 0");
    face.add(new PlainText(title), "cell 1 0");
    add(face);
    getAccessibleContext().setAccessibleName(title);
    addActionListener(event -> effect.run());
  }

  /** Adds words at the right end, if there are any. */
  RowButton beside(String detail) {
    return with(
        detail, new PlainLabel(detail).styled(TextStyle.SMALL, Tone.MUTED), "cell 2 0, gapleft 8");
  }

  /** Adds words under the title, if there are any. */
  RowButton under(String detail) {
    return with(detail, Forms.hint(detail), "cell 1 1");
  }

  private RowButton with(String detail, JComponent words, String place) {
    if (!detail.isEmpty()) {
      face.add(words, place);
      AccessibleContext spoken = getAccessibleContext();
      spoken.setAccessibleName(spoken.getAccessibleName() + ", " + detail);
    }
    return this;
  }

  @Override
  public Dimension getPreferredSize() {
    return getLayout().preferredLayoutSize(this);
  }

  @Override
  public Dimension getMinimumSize() {
    return new Dimension(1, getPreferredSize().height);
  }

  @Override
  public Dimension getMaximumSize() {
    return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
  }
}
