package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.awt.GraphicsEnvironment;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Theme;
import org.whyboard.host.ui.kit.Themes;
import org.whyboard.rules.Text;

/** Says why the window did not open, to somebody who has no terminal to read it in. */
public final class StartFailure {
  private StartFailure() {}

  /** Returns once the message has been closed. Do not call it on the event thread. */
  public static void show(Text cause) {
    if (!GraphicsEnvironment.isHeadless()) {
      CompletableFuture.runAsync(() -> tell(cause), SwingUtilities::invokeLater).join();
    }
  }

  private static void tell(Text cause) {
    Themes.apply(Theme.LIGHT, 100);
    Dialogs.error(null, UI_APP.text("start.failed"), cause);
  }
}
