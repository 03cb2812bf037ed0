package org.whyboard.host.ui.kit;

import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** Rows of labelled fields, in a MigLayout of two columns. */
public final class Forms {
  private Forms() {}

  public static void row(JPanel form, String label, JComponent field) {
    PlainLabel caption = new PlainLabel(label);
    caption.setLabelFor(field);
    field.getAccessibleContext().setAccessibleName(label);
    form.add(caption);
    form.add(field, "growx, wrap");
  }

  public static PlainText hint(String text) {
    return new PlainText(text).styled(TextStyle.SMALL, Tone.MUTED);
  }

  public static void onChange(JTextComponent field, Runnable changed) {
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }
}
