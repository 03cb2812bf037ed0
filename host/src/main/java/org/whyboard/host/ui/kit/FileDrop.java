package org.whyboard.host.ui.kit;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.whyboard.host.store.FileNames;

/** Takes files that are dropped on a window or a part of one. */
public final class FileDrop extends TransferHandler {
  private final Consumer<List<Path>> receiver;

  public FileDrop(Consumer<List<Path>> receiver) {
    this.receiver = receiver;
  }

  @Override
  public boolean canImport(TransferSupport offer) {
    boolean files = offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
    if (files && offer.isDrop() && (offer.getSourceDropActions() & COPY) != 0) {
      offer.setDropAction(COPY); // After a move, the file manager would delete the original.
    }
    return files;
  }

  @Override
  public boolean importData(TransferSupport offer) {
    try {
      List<?> files =
          (List<?>) offer.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
      List<String> names = files.stream().map(Object::toString).toList();
      // Later, so that a question about unsaved work does not hold up the file manager.
      SwingUtilities.invokeLater(
          () -> receiver.accept(names.stream().map(FileNames::path).toList()));
      return true;
    } catch (UnsupportedFlavorException | IOException e) {
      return false;
    }
  }
}
