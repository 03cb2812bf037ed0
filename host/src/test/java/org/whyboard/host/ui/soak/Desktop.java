package org.whyboard.host.ui.soak;

import java.awt.Dialog;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import org.whyboard.host.ui.app.AppFixture;

/** What is on the screen. Ask on the event thread. */
final class Desktop {
  private Desktop() {}

  /** Returns the windows that take input, the newest last. */
  static List<Window> reachable() {
    List<Window> showing =
        Stream.of(Window.getWindows())
            .filter(RootPaneContainer.class::isInstance) // The virtual screen has windows too.
            .filter(window -> window.isShowing() && window.getType() != Window.Type.POPUP)
            .toList();
    return showing.stream()
        .filter(window -> window instanceof Dialog dialog && dialog.isModal())
        .reduce((older, newer) -> newer)
        .map(List::of)
        .orElse(showing);
  }

  /** Presses a window's close button, and does not wait for what comes of it. */
  static void close(Window window) {
    SwingUtilities.invokeLater(
        () -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
  }

  static <T> List<T> showing(Window window, Class<T> type) {
    return AppFixture.family(window)
        .filter(part -> part.isShowing() && part.isEnabled() && type.isInstance(part))
        .map(type::cast)
        .toList();
  }
}
