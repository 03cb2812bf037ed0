package org.whyboard.host.cli;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordStream;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.task.PluginFault;
import org.whyboard.host.text.Language;
import org.whyboard.host.translation.Translator;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** {@code replay}: each record's main line, explained move by move, one record at a time. */
final class ReplayCommand extends Command {
  private static final int LISTED_FAULTS = 200;

  @Override
  List<Flag> flags() {
    return List.of(Flag.GAME, Flag.ENCODING, Flag.JSON);
  }

  @Override
  int run(Call call) throws IOException {
    List<String> files = call.arguments(1, Integer.MAX_VALUE);
    Run run = new Run(call, call.reader(), files.size() > 1);
    int status = DONE;
    for (String file : files) {
      if (call.terminal().isUnheard()) {
        break;
      }
      try {
        status = Math.max(status, run.replay(file));
      } catch (InputException unreadable) {
        run.skip(unreadable.text());
        status = BAD_CALL;
      }
    }
    run.sumUp();
    return status;
  }

  private final class Run {
    private final Call call;
    private final Terminal terminal;
    private final RecordReader reader;
    private final @Nullable Charset encoding;
    private final boolean manyFiles;
    private final List<Text> faults = new ArrayList<>();
    private final List<Text> skipped = new ArrayList<>();
    private int records;
    private int faulty;
    private int moveless;

    Run(Call call, RecordReader reader, boolean manyFiles) {
      this.call = call;
      this.terminal = call.terminal();
      this.reader = reader;
      this.encoding = call.encoding();
      this.manyFiles = manyFiles;
    }

    /** A file is unreadable input only if none of its records can even be started. */
    int replay(String file) throws IOException {
      int faultyBefore = faulty;
      boolean started = false;
      RecordStream stream = RecordStream.open(call.path(file), encoding);
      call.report(file, stream.encodingNote());
      RecordFile translated = translated(call.path(file));
      for (RecordText next = stream.next(); next != null; next = stream.next()) {
        Replay replay = read(translated == null ? next : translated.text(next.number() - 1));
        started |= replay.reading().record() != null;
        print(file, replay);
        terminal.progress(text("progress", file, (int) (100 * stream.progress()), next.number()));
        if (terminal.isUnheard()) {
          break;
        }
      }
      return !started ? BAD_CALL : faulty > faultyBefore ? WRONG : DONE;
    }

    /** Scripts get the file as it is stored. */
    private @Nullable RecordFile translated(Path file) {
      return call.has(Flag.JSON) || !new Translator(Language.current()).hasWordsBeside(file)
          ? null
          : call.translated(RecordFile.open(file, encoding, done -> {}));
    }

    private Replay read(RecordText text) {
      try {
        return Replay.of(reader.read(text));
      } catch (PluginFault fault) {
        return Replay.of(Reading.failed(text, fault.text()));
      }
    }

    private void print(String file, Replay replay) throws IOException {
      Reading reading = replay.reading();
      if (call.has(Flag.JSON)) {
        call.printJson(json -> replay.write(json, manyFiles ? file : null));
      } else {
        replay.print(terminal, file);
      }
      records++;
      moveless += reading.record() != null && replay.plies().isEmpty() ? 1 : 0;
      RecordProblem worst = reading.worstProblem();
      if (worst != null) {
        Text fault = text("fault", file, reading.text().number(), worst.describe());
        if (reading.record() == null) {
          terminal.complain(fault);
        }
        if (++faulty <= LISTED_FAULTS) {
          faults.add(fault);
        }
      }
    }

    /** The summary repeats the cause, which a class's games would push off the screen. */
    void skip(Text cause) {
      terminal.complain(cause);
      skipped.add(cause);
    }

    void sumUp() {
      terminal.clearProgress();
      if (records > (skipped.isEmpty() ? 1 : 0) && !call.has(Flag.JSON)) {
        terminal.say(text("total", records, faulty));
        if (moveless > 0) {
          terminal.say(text("moveless", moveless));
        }
        faults.forEach(terminal::say);
        if (faulty > faults.size()) {
          terminal.say(text("more", faulty - faults.size()));
        }
        skipped.forEach(terminal::say);
      }
    }
  }
}
