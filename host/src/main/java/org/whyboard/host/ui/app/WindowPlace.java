package org.whyboard.host.ui.app;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.stream.Stream;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.store.Preferences;

/** Where the window is on the screen, remembered from one start to the next. */
final class WindowPlace {
  private static final String MAXIMISED = " maximised";

  private WindowPlace() {}

  static void restore(JFrame frame, Preferences preferences) {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    String saved = preferences.get(Setting.WINDOW);
    Rectangle bounds = read(saved.replace(MAXIMISED, ""));
    if (bounds == null || !fitsOnAScreen(bounds)) {
      int width = Math.min(screen.width, UIScale.scale(1360));
      int height = Math.min(screen.height, UIScale.scale(880));
      bounds =
          new Rectangle(
              screen.x + (screen.width - width) / 2,
              screen.y + (screen.height - height) / 2,
              width,
              height);
    }
    frame.setMinimumSize(
        new Dimension(
            Math.min(screen.width, UIScale.scale(760)),
            Math.min(screen.height, UIScale.scale(540))));
    frame.setBounds(bounds);
    if (saved.endsWith(MAXIMISED)) {
      frame.setExtendedState(Frame.MAXIMIZED_BOTH);
    }
  }

  static void remember(JFrame frame, Preferences preferences) {
    Rectangle at = frame.getBounds();
    preferences.set(
        Setting.WINDOW,
        (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH
            ? preferences.get(Setting.WINDOW).replace(MAXIMISED, "") + MAXIMISED
            : at.x + " " + at.y + " " + at.width + " " + at.height);
  }

  private static @Nullable Rectangle read(String text) {
    if (!text.matches("(-?\\d{1,5} ){2}\\d{3,5} \\d{3,5}")) {
      return null;
    }
    int[] numbers = Stream.of(text.split(" ")).mapToInt(Integer::parseInt).toArray();
    return new Rectangle(numbers[0], numbers[1], numbers[2], numbers[3]);
  }

  /** The projector of last time may have been unplugged, or be smaller than the laptop. */
  private static boolean fitsOnAScreen(Rectangle bounds) {
    return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
        .anyMatch(device -> device.getDefaultConfiguration().getBounds().contains(bounds));
  }
}
