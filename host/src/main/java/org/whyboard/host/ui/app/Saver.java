package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
  /** What follows a save, and what happens instead if it is given up. */
  private record Sequel(Runnable done, Runnable givenUp) {
    Sequel(Runnable done) {
      this(done, () -> {});
    }
  }

  private final App app;
  private final AppWindow window;
  private final Deque<Sequel> waiting = new ArrayDeque<>();
  private boolean writing;
  private boolean asking;

  Saver(App app, AppWindow window) {
    this.app = app;
    this.window = window;
  }

  void afterSaving(Runnable action) {
    afterSaving(new Sequel(action));
  }

  /** The system can ask again while a question is open, and that one is to be answered first. */
  void beforeQuitting(Runnable quit, Runnable cancelled) {
    if (asking) {
      cancelled.run();
    } else {
      afterSaving(new Sequel(quit, cancelled));
    }
  }

  private void afterSaving(Sequel then) {
    if (postponed(this::afterSaving, then)) {
      return;
    }
    int choice = app.session.hasUnsavedWork() ? ask(this::whetherToSave) : 1;
    if (choice == 0) {
      save(then);
    } else if (choice == 1) {
      goOn(then);
    } else {
      giveUp(then);
    }
  }

  private int whetherToSave() {
    return Dialogs.choose(
        window.frame,
        UI_APP.text("unsaved.title", app.session.document().title()),
        UI_APP.text("unsaved.text"),
        UI_APP.text("unsaved.save"),
        UI_APP.text("unsaved.discard"));
  }

  void save() {
    save(new Sequel(() -> {}));
  }

  private void save(Sequel then) {
    if (postponed(this::save, then)) {
      return;
    }
    Path file = app.session.document().file();
    if (file == null || RecordFile.isSpreadsheet(file)) {
      saveAs(then);
    } else {
      write(file, then);
    }
  }

  void saveAs() {
    saveAs(new Sequel(() -> {}));
  }

  private void saveAs(Sequel then) {
    if (!postponed(this::saveAs, then)) {
      ask(this::whereToSave).ifPresentOrElse(file -> write(file, then), () -> giveUp(then));
    }
  }

  private Optional<Path> whereToSave() {
    return Optional.ofNullable(
        FileDialogs.save(
            window.frame,
            UI_APP.text("save.title"),
            UI_APP.text("open.kind"),
            app.session.document().title(),
            "pdn"));
  }

  /** Two saves at once would each take the other for somebody else's change. */
  private boolean postponed(Consumer<Sequel> request, Sequel then) {
    if (writing || asking) {
      waiting.add(new Sequel(() -> request.accept(then), then.givenUp));
    }
    return writing || asking;
  }

  private <T> T ask(Supplier<T> question) {
    asking = true;
    try {
      return question.get();
    } finally {
      asking = false;
    }
  }

  private void goOn(Sequel then) {
    List<Sequel> next = takeWaiting();
    then.done.run();
    // After quitting, there is no window left to do them in.
    next.stream().takeWhile(any -> window.frame.isDisplayable()).forEach(one -> one.done.run());
  }

  private void giveUp(Sequel then) {
    then.givenUp.run();
    takeWaiting().forEach(next -> next.givenUp.run());
  }

  private List<Sequel> takeWaiting() {
    List<Sequel> next = List.copyOf(waiting);
    waiting.clear();
    return next;
  }

  private void write(Path file, Sequel then) {
    Request request = new Request(app.session.document(), file, then);
    request.inBackground(progress -> request.save.to(file), request::confirm);
  }

  /** One save, from its questions to its end. */
  private final class Request {
    private final Document document;
    private final Document.Save save;
    private final Path file;
    private final String name;
    private final Sequel then;

    private boolean misread;

    Request(Document document, Path file, Sequel then) {
      this.document = document;
      this.save = document.beginSave();
      this.file = file;
      this.name = String.valueOf(file.getFileName());
      this.then = then;
    }

    void confirm(FileUpdate update) {
      EncodingNote note = update.conversion();
      Charset chosen = note == null ? null : askToConvert(note).orElse(null);
      if (note == null || note.charset().equals(chosen)) {
        confirmSize(update);
      } else if (chosen != null) {
        misread = true;
        inBackground(progress -> update.readAs(chosen), this::confirmSize);
      } else {
        giveUp(then);
      }
    }

    private Optional<Charset> askToConvert(EncodingNote note) {
      return ask(() -> Optional.ofNullable(EncodingDialog.askToConvert(window.frame, name, note)));
    }

    private int whetherTooLarge() {
      return Dialogs.choose(
          window.frame,
          UI_APP.text("save.too-large", name),
          UI_APP.text("save.too-large.text", Limits.MEGABYTES),
          UI_APP.text("save.elsewhere"),
          UI_APP.text("save.anyway"));
    }

    private void confirmSize(FileUpdate update) {
      int choice = update.isTooLarge() ? ask(this::whetherTooLarge) : 1;
      if (choice == 0) {
        saveAs(then);
      } else if (choice == 1) {
        inBackground(progress -> update.write(file), this::finish);
      } else {
        giveUp(then);
      }
    }

    private void finish(FileUpdate.Saved saved) {
      Opener opener = window.features().opener;
      opener.saved(document.source(), saved.file());
      document.saved(save, saved.file());
      report(saved);
      if (misread) {
        // The records on the board still have the wrong letters.
        opener.reopen(saved.file(), () -> goOn(then));
      } else {
        goOn(then);
      }
    }

    <T> void inBackground(Job.Work<T> work, Consumer<T> done) {
      writing = true;
      Background.withProgress(
              window.frame,
              UI_APP.text("save.progress", name),
              work,
              result -> {
                writing = false;
                done.accept(result);
              },
              failure -> {
                writing = false;
                offerAnotherPlace(name, failure, then);
              })
          .onCancel(
              () -> {
                writing = false;
                giveUp(then);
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

  private void offerAnotherPlace(String name, Throwable failure, Sequel then) {
    Text message = UI_APP.text("save.failed.text", Dialogs.describe(failure));
    Text title = UI_APP.text("save.failed", name);
    if (ask(() -> Dialogs.confirm(window.frame, title, message, UI_APP.text("save.elsewhere")))) {
      saveAs(then);
    } else {
      giveUp(then);
    }
  }
}
