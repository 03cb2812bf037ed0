package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Document;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.rules.Text;

/** Saves the document, and stands between unsaved work and whatever would replace it. */
final class Saver {
  private final App app;
  private final AppWindow window;
  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private @Nullable Background writing;

  Saver(App app, AppWindow window) {
    this.app = app;
    this.window = window;
  }

  void afterSaving(Runnable action) {
    if (postponed(() -> afterSaving(action))) {
      return;
    }
    if (!app.session.isDirty()) {
      action.run();
      return;
    }
    int choice =
        Dialogs.choose(
            window.frame,
            UI_APP.text("unsaved.title", app.session.document().title()),
            UI_APP.text("unsaved.text"),
            UI_APP.text("unsaved.save"),
            UI_APP.text("unsaved.discard"));
    if (choice == 0) {
      save(action);
    } else if (choice == 1) {
      action.run();
    }
  }

  /** Saves, and only if that has worked runs something. */
  void save(Runnable then) {
    if (postponed(() -> save(then))) {
      return;
    }
    Path file = app.session.document().file();
    if (file == null) {
      saveAs(then);
    } else {
      write(file, then);
    }
  }

  void saveAs(Runnable then) {
    if (postponed(() -> saveAs(then))) {
      return;
    }
    Path file =
        FileDialogs.save(
            window.frame,
            UI_APP.text("save.title"),
            UI_APP.text("open.kind"),
            app.session.document().title(),
            "pdn");
    if (file != null) {
      write(file, then);
    }
  }

  /** Two saves at once would each take the other for somebody else's change. */
  private boolean postponed(Runnable request) {
    if (writing == null || writing.isCancelled()) {
      waiting.clear();
      return false;
    }
    waiting.add(request);
    return true;
  }

  private void write(Path file, Runnable then) {
    Document document = app.session.document();
    Document.Save save = document.beginSave();
    String name = String.valueOf(file.getFileName());
    writing =
        Background.withProgress(
            window.frame,
            UI_APP.text("save.progress", name),
            progress -> save.write(file),
            saved -> {
              writing = null;
              document.saved(save, saved.file());
              report(saved);
              List<Runnable> next = List.copyOf(waiting);
              then.run();
              next.forEach(Runnable::run);
            },
            failure -> {
              writing = null;
              offerAnotherPlace(name, failure, then);
            });
  }

  private void report(RecordFile.Saved saved) {
    app.recent.add(Objects.requireNonNull(saved.file().path()));
    Text conflict = saved.conflict();
    if (conflict != null) {
      Dialogs.inform(window.frame, UI_APP.text("save.both-kept"), conflict);
    }
  }

  private void offerAnotherPlace(String name, Throwable failure, Runnable then) {
    Text message = UI_APP.text("save.failed.text", Dialogs.describe(failure));
    if (Dialogs.confirm(
        window.frame, UI_APP.text("save.failed", name), message, UI_APP.text("save.elsewhere"))) {
      saveAs(then);
    }
  }
}
