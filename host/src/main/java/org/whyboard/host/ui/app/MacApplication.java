package org.whyboard.host.ui.app;

import java.awt.Desktop;
import java.awt.Dialog;
import java.awt.Window;
import java.awt.desktop.QuitResponse;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.whyboard.host.ui.kit.Act;

/** What macOS asks of a program: through the menu with its name, the Finder, and a logout. */
record MacApplication(App app, Act about, Act settings) {
  /** Java keeps the files that the Finder started the program with until this is called. */
  void connect(Desktop desktop) {
    desktop.setAboutHandler(event -> showAbout());
    desktop.setPreferencesHandler(event -> showSettings());
    desktop.setQuitHandler((event, response) -> quit(response));
    desktop.setOpenFileHandler(event -> open(event.getFiles()));
  }

  void showAbout() {
    unlessInDialog(about);
  }

  void showSettings() {
    unlessInDialog(settings);
  }

  /** A logout waits for the answer. Ending the program is a yes, so only a no is sent. */
  void quit(QuitResponse response) {
    app.quit(response::cancelQuit);
  }

  void open(List<File> files) {
    app.window().features().open(files.stream().map(File::toPath).toList());
  }

  /** A dialog blocks the window's menus, but not this one. */
  private static void unlessInDialog(Act act) {
    if (Stream.of(Window.getWindows())
        .noneMatch(open -> open instanceof Dialog dialog && dialog.isModal() && open.isShowing())) {
      act.run();
    }
  }
}
