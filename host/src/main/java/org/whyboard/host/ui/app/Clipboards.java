package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import org.whyboard.rules.InputException;

/**
 * Text on the system's clipboard. Another program may be holding it, or be slow to hand it over.
 */
final class Clipboards {
  private Clipboards() {}

  static void put(String text) {
    try {
      clipboard().setContents(new StringSelection(text), null);
    } catch (IllegalStateException e) {
      throw new InputException(UI_APP.text("clipboard.busy"));
    }
  }

  static String take() {
    try {
      String text = (String) clipboard().getData(DataFlavor.stringFlavor);
      if (text.isBlank()) {
        throw new InputException(UI_APP.text("clipboard.empty"));
      }
      return text;
    } catch (UnsupportedFlavorException e) {
      throw new InputException(UI_APP.text("clipboard.empty"));
    } catch (IOException | IllegalStateException e) {
      throw new InputException(UI_APP.text("clipboard.busy"));
    }
  }

  private static Clipboard clipboard() {
    return Toolkit.getDefaultToolkit().getSystemClipboard();
  }
}
