package org.whyboard.host.ui.kit;

import java.awt.Color;
import java.awt.Dimension;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.LongText;

/**
 * Text that wraps at the width it is given and is never read as HTML. In MigLayout, add it with
 * {@code growx}; where nothing else decides the width, as in a dialog, call {@link #wrappedAt}.
 */
public final class PlainText extends JTextArea {
  /** Swing takes seconds to wrap far more than this, whenever the width changes. */
  static final int LONGEST = 20_000;

  private TextStyle style = TextStyle.BODY;
  private Tone tone = Tone.TEXT;
  private int ems = 8;

  public PlainText(String text) {
    setEditable(false);
    setFocusable(false);
    setLineWrap(true);
    setWrapStyleWord(true);
    restyle();
    setText(text);
  }

  public PlainText styled(TextStyle newStyle, Tone newTone) {
    style = newStyle;
    tone = newTone;
    restyle();
    return this;
  }

  /** Sets the preferred width, in multiples of the usual font size. */
  public PlainText wrappedAt(int widthInEms) {
    ems = widthInEms;
    return this;
  }

  @Override
  public void setText(@Nullable String text) {
    String shown = text == null ? null : wrappable(LongText.shortened(text, LONGEST));
    super.setText(shown);
    getAccessibleContext().setAccessibleName(shown);
  }

  /** The time to wrap a paragraph grows with the square of its length, so a long one is broken. */
  private static String wrappable(String text) {
    return Stream.of(text.split("\n", -1))
        .flatMap(paragraph -> LongText.pieces(paragraph, PagedTextArea.PAGE).stream())
        .collect(Collectors.joining("\n"));
  }

  @Override
  public void updateUI() {
    super.updateUI();
    if (style != null) { // Null while JTextArea's constructor runs.
      restyle();
    }
  }

  @Override
  public Dimension getPreferredSize() {
    int width = ems * TextStyle.em();
    if (getWidth() <= 0 || getHeight() <= 0) {
      // The text is wrapped to the component's own size, so it needs one before the first layout.
      super.setBounds(getX(), getY(), getWidth() > 0 ? getWidth() : width, 1);
    }
    return new Dimension(width, super.getPreferredSize().height);
  }

  @Override
  public Dimension getMinimumSize() {
    return new Dimension(1, getPreferredSize().height);
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean rewrapped = width != getWidth();
    super.setBounds(x, y, width, height);
    if (rewrapped && width > 0 && getPreferredSize().height != height) {
      SwingUtilities.invokeLater(this::revalidate);
    }
  }

  private void restyle() {
    setFont(style.font());
    setForeground(tone.color());
    setOpaque(false);
    setBackground(new Color(0, true));
    setBorder(BorderFactory.createEmptyBorder());
    setHighlighter(null);
    setTransferHandler(null); // Lets a dropped file through to the window.
    // Otherwise new text scrolls its pane to wherever the caret lands.
    if (getCaret() instanceof DefaultCaret caret) {
      caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
  }
}
