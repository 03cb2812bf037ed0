package org.whyboard.host.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.app.App;
import org.whyboard.host.ui.app.LaunchRequest;

/** What runs when no command is named: the window. */
final class WindowCommand extends Command {
  private static final Flag PRESENT = Flag.plain("present");

  @Override
  List<Flag> flags() {
    return List.of(Flag.GAME, Flag.OPTION, Flag.RECORD, Flag.PLY, Flag.ENCODING, PRESENT);
  }

  @Override
  int run(Call call) {
    List<String> arguments = call.arguments(0, Integer.MAX_VALUE);
    Path file = arguments.isEmpty() ? null : call.path(arguments.get(0));
    if (file != null && !Files.exists(file)) {
      throw error(file.isAbsolute() ? "no-file" : "unknown", file);
    }
    call.arguments(0, 1);
    Charset encoding = call.encoding();
    if (GraphicsEnvironment.isHeadless()) {
      throw error("no-display");
    }
    LaunchRequest request =
        new LaunchRequest(
            call.dataFolder(),
            file,
            call.value(Flag.GAME),
            call.options(),
            call.number(Flag.RECORD, 0, 1, Integer.MAX_VALUE),
            call.number(Flag.PLY, 0, 0, Integer.MAX_VALUE),
            call.has(PRESENT),
            call.has(Flag.LANG) ? Language.current() : null,
            encoding);
    try {
      App.launch(request);
    } catch (AWTError | UnsatisfiedLinkError unusable) {
      // DISPLAY names a screen that is not there, or this Java comes without a window library.
      throw error("no-display");
    }
    return WINDOW_OPEN;
  }
}
