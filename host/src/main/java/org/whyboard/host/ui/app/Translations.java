package org.whyboard.host.ui.app;

import static org.whyboard.host.text.Messages.UI_APP;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.rules.Text;

/** Keeps what is open in the window's language, and says once where a translation falls short. */
final class Translations {
  private final App app;
  private final AppWindow window;
  private final Opener opener;
  private final Set<String> said = new HashSet<>();
  private @Nullable RecordFile about;
  private Runnable withdraw = () -> {};

  Translations(App app, AppWindow window, Opener opener) {
    this.app = app;
    this.window = window;
    this.opener = opener;
  }

  /** It reads files, so it belongs off the event thread. */
  Translator.Result of(RecordFile file) {
    return new Translator(Language.current()).translate(file, app.games);
  }

  /** Returns what to run once a file is on the board. */
  Runnable announcing(Translator.Result result, Runnable then) {
    return () -> {
      announce(result);
      then.run();
    };
  }

  /** The notice goes with its file. */
  void opened(@Nullable RecordFile file) {
    if (about != null && !about.equals(file)) {
      about = null;
      withdraw.run();
    }
  }

  /** Gives the open file the language that has just been chosen, unless it has unsaved work. */
  void followLanguage() {
    RecordFile source = app.session.snapshot() == null ? null : app.session.document().source();
    if (source != null) {
      opener.inBackground(source.name(), progress -> of(source), result -> swap(source, result));
    }
  }

  private void swap(RecordFile open, Translator.Result result) {
    if (result.file().equals(open)) {
      announce(result);
    } else if (!app.session.isDirty()) {
      boolean sample = open.original().path() == null;
      Runnable mark = sample ? () -> app.session.document().markSample() : () -> {};
      opener.reopen(result.file(), announcing(result, mark));
    }
  }

  private void announce(Translator.Result result) {
    about = result.file();
    RecordFile original = about.original();
    Text gap = result.gap();
    if (original.path() != null && !original.equals(about)) {
      // Save no longer writes to the file that was opened, which must not come as a surprise.
      Text words = gap == null ? UI_APP.text("open.translated", original.name()) : gap;
      Act open =
          Act.of("open.original", UI_APP.text("open.original"), () -> opener.open(original, 0));
      withdraw = window.notices.show(Notice.info(words, open));
    } else if (gap != null && said.add(Language.say(gap))) {
      withdraw = window.notices.show(Notice.info(gap));
    }
  }
}
