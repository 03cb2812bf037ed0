package org.whyboard.host.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.store.AtomicFile;
import org.whyboard.host.store.FileErrors;
import org.whyboard.host.translation.Draft;
import org.whyboard.host.translation.Passage;
import org.whyboard.rules.Text;

/**
 * {@code translate}: the file in which somebody translates a record file's words, and its check.
 */
final class TranslateCommand extends Command {
  private static final Flag TO = Flag.valued("to", "TAG");
  private static final Flag CHECK = Flag.plain("check");

  @Override
  List<Flag> flags() {
    return List.of(TO, CHECK, Flag.ENCODING);
  }

  @Override
  int run(Call call) {
    List<String> files = call.arguments(1, Integer.MAX_VALUE);
    String language = call.value(TO);
    if (language == null) {
      throw error("no-language");
    }
    boolean sound = true;
    for (String file : files) {
      Path input = call.path(file);
      Path words = Draft.beside(input, language(language));
      RecordFile original = RecordFile.open(input, call.encoding(), done -> {});
      call.report(file, original.encodingNote());
      sound &= work(call, words, Draft.at(words, original, call.games()));
    }
    return sound ? DONE : WRONG;
  }

  private boolean work(Call call, Path words, Draft draft) {
    Terminal terminal = call.terminal();
    if (!call.has(CHECK) && !draft.unlisted().isEmpty()) {
      try {
        AtomicFile.write(words, draft.completed().getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        throw FileErrors.writing(words, e);
      }
      terminal.say(text("added", words, draft.unlisted().size()));
    }
    int all = draft.passages().size();
    terminal.say(text("count", words, all - draft.missing().size(), all));
    List<Text> faults = draft.faults();
    faults.forEach(terminal::say);
    if (!call.has(CHECK)) {
      return true;
    }
    for (Passage passage : draft.missing()) {
      terminal.say(text("missing", passage.key(), passage.words()));
    }
    return faults.isEmpty() && draft.missing().isEmpty();
  }
}
