package org.whyboard.host.marking;

import static org.whyboard.host.text.Messages.MARKING;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.homework.AnswerChecker;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordStream;
import org.whyboard.host.record.RecordText;
import org.whyboard.host.store.EncodingNote;
import org.whyboard.host.task.Job;
import org.whyboard.host.task.PluginFault;
import org.whyboard.rules.InputException;

/**
 * Checks every game and hand-in in some files, off the event thread. A bad file spoils no other.
 */
public final class Marker {
  private static final int STEPS_A_FILE = 1000;
  private static final int UNTOLD_KEPT = 10;

  /** A pupil may save the page itself, as it is or as a browser's archive, and not the answers. */
  private static final Pattern WEB_PAGE =
      Pattern.compile("(?i)\\s*(<!doctype html|<html|From: <Saved by)");

  private final @Nullable String gameId;
  private final RecordReader reader;
  private final RecordReader readerOfUntagged;
  private final List<RecordText> untold = new ArrayList<>();
  private boolean metUntagged;

  /** Records that do not say which game they are count as the game with this id. */
  public Marker(Games games, @Nullable String gameId) {
    this.gameId = gameId;
    reader = new RecordReader(games);
    readerOfUntagged = new RecordReader(games, gameId);
  }

  /** Marks files, each in the encoding that was chosen for it or else in the likeliest. */
  public Marking mark(List<Path> files, Map<Path, Charset> encodings, Job progress) {
    Map<Path, EncodingNote> notes = new HashMap<>();
    List<MarkingRow> verdicts = new ArrayList<>();
    List<HandIn> handIns = new ArrayList<>();
    AnswerChecker checker = new AnswerChecker();
    for (int done = 0; done < files.size(); done++) {
      Path file = files.get(done);
      HandInCollector collector = new HandInCollector(file, checker);
      try {
        RecordStream stream = RecordStream.open(file, encodings.get(file));
        EncodingNote note = stream.encodingNote();
        if (note != null) {
          notes.put(file, note);
        }
        for (RecordText text = stream.next(); text != null; text = stream.next()) {
          progress.check();
          if (text.number() == 1 && WEB_PAGE.matcher(text.text()).lookingAt()) {
            throw MARKING.error("file.web-page", file.getFileName());
          }
          Reading reading = read(text);
          if (!collector.takes(reading)) {
            verdicts.add(MarkingRow.of(file, reading));
          }
          long steps = Math.round((done + stream.progress()) * STEPS_A_FILE);
          progress.report(steps, (long) files.size() * STEPS_A_FILE);
        }
      } catch (InputException e) {
        verdicts.add(MarkingRow.unreadable(file, e.text()));
      }
      handIns.addAll(collector.handIns());
    }
    return new Marking(verdicts, LessonMarks.of(handIns), gameId, encodings, notes);
  }

  public Reading read(RecordText text) {
    try {
      Reading reading = reader.read(text);
      if (!reading.guessed()) {
        return reading;
      }
      if (reading.needsGame() && untold.size() < UNTOLD_KEPT) {
        untold.add(text);
      }
      // Lasca and Bashni open as Russian draughts does, so the teacher's word comes first.
      Reading told = readerOfUntagged.read(text);
      boolean chosen = reading.needsGame() || (told.plies() > 0 && told.plies() >= reading.plies());
      metUntagged |= chosen || reading.record() == null || !reading.problems().isEmpty();
      return chosen ? told : reading;
    } catch (PluginFault fault) {
      return Reading.failed(text, fault.text());
    }
  }

  /** Returns the first few records so far whose game could not be guessed. */
  public List<RecordText> untold() {
    return List.copyOf(untold);
  }

  /** Returns whether any record so far had to be told which game it is, or may need to be. */
  public boolean metUntagged() {
    return metUntagged;
  }
}
