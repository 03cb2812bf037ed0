package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.text.LongText;

/**
 * A box for typing that holds a text of any length. Swing takes seconds to wrap a very long one, so
 * it shows that a page at a time: {@link #getText} is the page, and {@link #whole} is the text.
 */
public class PagedTextArea extends JTextArea {
  /** Characters to a page. A text, or a page that is typed in, is cut once it has twice as many. */
  public static final int PAGE = 2000;

  private final List<String> pages = new ArrayList<>(List.of(""));
  private final PlainLabel place = new PlainLabel("").styled(TextStyle.SMALL, Tone.MUTED);
  private final AbstractButton previous = turner("text.previous", Glyph.PREVIOUS, -1);
  private final AbstractButton next = turner("text.next", Glyph.NEXT, 1);
  private final JPanel pager = new FlowPanel(FlowPanel.Align.LEFT, 4, previous, place, next);
  private int page;
  private boolean turning;

  public PagedTextArea() {
    setLineWrap(true);
    setWrapStyleWord(true);
    // Tab leaves the text, as it does every other part.
    setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    ((AbstractDocument) getDocument()).setDocumentFilter(new Overflow());
    pager.setVisible(false);
  }

  /** Returns the buttons that turn the pages. They are hidden while there is only one. */
  public JComponent pager() {
    return pager;
  }

  public String whole() {
    pages.set(page, getText());
    return String.join("", pages);
  }

  /** Shows a text from its start, unless it is the one that is there already. */
  public void setWhole(String text) {
    if (!text.equals(whole())) {
      pages.clear();
      pages.addAll(text.length() > 2 * PAGE ? LongText.pieces(text, PAGE) : List.of(text));
      turnTo(0);
    }
  }

  /** Tells a listener whenever a person changes the text. */
  public void onEdit(Runnable listener) {
    Forms.onChange(
        this,
        () -> {
          if (!turning) {
            listener.run();
          }
        });
  }

  private AbstractButton turner(String id, Glyph glyph, int by) {
    Runnable turn =
        () -> {
          pages.set(page, getText());
          turnTo(page + by);
        };
    return Buttons.flat(Act.of(id, UI_KIT.text(id), turn).icon(glyph), false);
  }

  private void turnTo(int index) {
    page = index;
    turning = true;
    setText(pages.get(page));
    setCaretPosition(0);
    turning = false;
    showPlace();
  }

  private void showPlace() {
    place.setText(UI_KIT.say("text.page", page + 1, pages.size()));
    previous.setEnabled(page > 0);
    next.setEnabled(page + 1 < pages.size());
    pager.setVisible(pages.size() > 1);
  }

  /** Moves what is too much for a page onto new ones, before Swing tries to wrap it. */
  private final class Overflow extends DocumentFilter {
    @Override
    public void insertString(
        FilterBypass bypass, int offset, String text, @Nullable AttributeSet style)
        throws BadLocationException {
      replace(bypass, offset, 0, text, style);
    }

    @Override
    public void replace(
        FilterBypass bypass,
        int offset,
        int length,
        @Nullable String text,
        @Nullable AttributeSet style)
        throws BadLocationException {
      int old = getDocument().getLength();
      if (text == null || old - length + text.length() <= 2 * PAGE) {
        bypass.replace(offset, length, text, style);
        return;
      }
      String all = new StringBuilder(getText()).replace(offset, offset + length, text).toString();
      List<String> pieces = LongText.pieces(all, PAGE);
      pages.remove(page);
      pages.addAll(page, pieces);
      // The page on which the new text ends is the one to go on typing in.
      int caret = offset + text.length();
      while (caret > pages.get(page).length()) {
        caret -= pages.get(page++).length();
      }
      bypass.replace(0, old, pages.get(page), style);
      setCaretPosition(caret);
      showPlace();
    }
  }
}
