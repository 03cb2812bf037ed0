package org.whyboard.host.ui.export;

import static org.whyboard.host.text.Messages.UI_EXPORT;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.image.BufferedImage;
import org.whyboard.rules.Text;

/** Offers an image to other programs. */
record ImageClipboard(BufferedImage image) implements Transferable {
  /** Puts an image on the system clipboard, and returns the sentence that says how that went. */
  static Text copy(BufferedImage image) {
    try {
      Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new ImageClipboard(image), null);
      return UI_EXPORT.text("copied");
    } catch (IllegalStateException e) {
      return UI_EXPORT.text("clipboard.busy");
    }
  }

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
