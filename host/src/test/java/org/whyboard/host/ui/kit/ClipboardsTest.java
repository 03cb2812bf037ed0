package org.whyboard.host.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.ClipboardOwner;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.whyboard.host.ui.app.AppFixture;

class ClipboardsTest {
  /** As Windows' is while another program has it open. */
  private final Clipboard busy =
      new Clipboard("busy") {
        @Override
        public synchronized void setContents(Transferable contents, ClipboardOwner owner) {
          throw new IllegalStateException("cannot open system clipboard");
        }

        @Override
        public synchronized Transferable getContents(Object requestor) {
          throw new IllegalStateException("cannot open system clipboard");
        }
      };

  @Test
  void aCopyThatFailsSaysSo(@TempDir Path data) {
    try (AppFixture app = AppFixture.start(data, "outwit")) {
      CompletableFuture<Boolean> copied =
          CompletableFuture.supplyAsync(
              () -> Clipboards.copy(app.frame(), new StringSelection("a"), busy),
              SwingUtilities::invokeLater);
      app.await("the cause", () -> app.isShowing("Another program is using the clipboard"));
      app.dialog("message").button("ok").click();
      assertThat(copied.join()).isFalse();
    }
  }

  @Test
  void aPasteTellsBusyFromEmpty() {
    assertThatThrownBy(() -> Clipboards.text(busy)).hasMessageContaining("Another program");
    assertThatThrownBy(() -> Clipboards.text(new Clipboard("empty")))
        .hasMessageContaining("holds no text");
  }
}
