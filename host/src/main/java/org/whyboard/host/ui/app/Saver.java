package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Document;
import org.whyboard.host.record.FileUpdate;
import org.whyboard.host.record.Limits;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.task.Job;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.shell.EncodingDialog;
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
    if (!app.session.hasUnsavedWork()) {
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
    if (file == null || RecordFile.isSpreadsheet(file)) {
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
    Request request = new Request(app.session.document(), file, then);
    request.inBackground(progress -> request.save.to(file), request::confirm);
  }

  /** One save, from its questions to its end. */
  private final class Request {
    private final Document document;
    private final Document.Save save;
    private final Path file;
    private final String name;
    private final Runnable then;

    private boolean misread;

    Request(Document document, Path file, Runnable then) {
      this.document = document;
      this.save = document.beginSave();
      this.file = file;
      this.name = String.valueOf(file.getFileName());
      this.then = then;
    }

    void confirm(FileUpdate update) {
      EncodingNote note = update.conversion();
      Charset chosen = note == null ? null : EncodingDialog.askToConvert(window.frame, name, note);
      if (note == null || note.charset().equals(chosen)) {
        confirmSize(update);
      } else if (chosen != null) {
        misread = true;
        inBackground(progress -> update.readAs(chosen), this::confirmSize);
      }
    }

    private void confirmSize(FileUpdate update) {
      int choice =
          !update.isTooLarge()
              ? 1
              : Dialogs.choose(
                  window.frame,
                  UI_APP.text("save.too-large", name),
                  UI_APP.text("save.too-large.text", Limits.MEGABYTES),
                  UI_APP.text("save.elsewhere"),
                  UI_APP.text("save.anyway"));
      if (choice == 0) {
        saveAs(then);
      } else if (choice == 1) {
        inBackground(progress -> update.write(file), this::finish);
      }
    }

    private void finish(FileUpdate.Saved saved) {
      Opener opener = window.features().opener;
      opener.saved(document.source(), saved.file());
      document.saved(save, saved.file());
      report(saved);
      List<Runnable> next = List.copyOf(waiting);
      Runnable goOn =
          () -> {
            then.run();
            next.forEach(Runnable::run);
          };
      if (misread) {
        // The records on the board still have the wrong letters.
        opener.reopen(saved.file(), goOn);
      } else {
        goOn.run();
      }
    }

    <T> void inBackground(Job.Work<T> work, Consumer<T> done) {
      writing =
          Background.withProgress(
              window.frame,
              UI_APP.text("save.progress", name),
              work,
              result -> {
                writing = null;
                done.accept(result);
              },
              failure -> {
                writing = null;
                offerAnotherPlace(name, failure, then);
              });
    }
  }

  private void report(FileUpdate.Saved saved) {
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
