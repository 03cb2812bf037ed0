package org.whyboard.host.ui.kit;

import static org.whyboard.host.text.Messages.UI_KIT;

import java.awt.Component;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The system's clipboard. Another program may be holding it, or be slow to hand it over. */
public final class Clipboards {
  private Clipboards() {}

  /** Copies text, or says why it cannot and returns false. */
  public static boolean copy(@Nullable Component parent, String text) {
    return copy(parent, new StringSelection(text), system());
  }

  /** Copies a picture, or says why it cannot and returns false. */
  public static boolean copy(@Nullable Component parent, Image picture) {
    return copy(parent, new ImageSelection(picture), system());
  }

  static boolean copy(@Nullable Component parent, Transferable content, Clipboard clipboard) {
    try {
      clipboard.setContents(content, null);
      return true;
    } catch (IllegalStateException busy) {
      Dialogs.error(parent, UI_KIT.error("clipboard.busy"));
      return false;
    }
  }

  /** Returns its text or throws an InputException. It may be slow, so keep off the event thread. */
  public static String text() {
    return text(system());
  }

  static String text(Clipboard clipboard) {
    try {
      String text = (String) clipboard.getData(DataFlavor.stringFlavor);
      if (text.isBlank()) {
        throw UI_KIT.error("clipboard.empty");
      }
      return text;
    } catch (UnsupportedFlavorException e) {
      throw UI_KIT.error("clipboard.empty");
    } catch (IOException | IllegalStateException e) {
      throw UI_KIT.error("clipboard.busy");
    }
  }

  private static Clipboard system() {
    return Toolkit.getDefaultToolkit().getSystemClipboard();
  }

  private record ImageSelection(Image image) implements Transferable {
    @Override
    public DataFlavor[] getTransferDataFlavors() {
      return new DataFlavor[] {DataFlavor.imageFlavor};
    }

    @Override
    public boolean isDataFlavorSupported(DataFlavor flavor) {
      return DataFlavor.imageFlavor.equals(flavor);
    }

    @Override
    public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
      if (!isDataFlavorSupported(flavor)) {
        throw new UnsupportedFlavorException(flavor);
      }
      return image;
    }
  }
}
