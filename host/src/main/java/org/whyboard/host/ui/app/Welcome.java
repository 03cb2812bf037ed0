package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.shell.Notice;

/** Greets a first start with a sample, and remembers the game for the next start. */
final class Welcome {
  private final App app;
  private final AppWindow window;
  private final LibraryPane library;
  private boolean due;
  private Runnable withdraw = () -> {};

  Welcome(App app, AppWindow window, LibraryPane library) {
    this.library = library;
    this.app = app;
    this.window = window;
    due = app.preferences.get(Setting.LAST_GAME).isEmpty();
    window.onDispose(app.session.listen(this::follow));
  }

  void show() {
    if (due) {
      library.firstSample().ifPresent(this::offer);
    }
  }

  private void offer(Runnable sample) {
    withdraw =
        window.notices.show(
            Notice.info(UI_APP.text("welcome"), DocumentActions.act("welcome.sample", sample)));
  }

  private void follow(Snapshot now) {
    if (now.cause() == Cause.OPENED || (due && now.cause() == Cause.PLAYED)) {
      due = false;
      withdraw.run();
      app.preferences.set(Setting.LAST_GAME, now.referee().gameId());
    }
  }
}
