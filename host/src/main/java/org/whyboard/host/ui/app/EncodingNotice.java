package org.whyboard.host.ui.app;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.shell.EncodingDialog;
import org.whyboard.host.ui.shell.Notice;

/** Names the open file's encoding, once for each file, where another might be the right one. */
final class EncodingNotice {
  private final AppWindow window;
  private final Opener opener;
  private @Nullable EncodingNote shown;
  private Runnable withdraw = () -> {};

  EncodingNotice(AppWindow window, Opener opener) {
    this.window = window;
    this.opener = opener;
  }

  void follow(Snapshot now) {
    RecordFile file = now.document().source();
    EncodingNote note = file == null || file.path() == null ? null : file.encodingNote();
    if (note != shown) {
      shown = note;
      withdraw.run();
      if (file != null && note != null) {
        show(file.name(), note);
      }
    }
  }

  private void show(String file, EncodingNote note) {
    Act choose = Act.of("encoding.offer", EncodingDialog.offer(), () -> choose(file, note));
    withdraw = window.notices.offer(Notice.info(note.text(file), choose));
  }

  private void choose(String file, EncodingNote note) {
    Charset chosen = EncodingDialog.askToRead(window.frame, file, note);
    if (chosen != null && !chosen.equals(note.charset())) {
      opener.afterSaving(() -> opener.reopen(chosen));
    }
  }
}
