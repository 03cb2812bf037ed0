package org.whyboard.host.ui.lesson;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Reading;
import org.whyboard.host.record.RecordFile;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.record.RecordReader;
import org.whyboard.host.record.RecordWriter;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.present.Classroom;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/** Reads the other chapters once the window has opened one of a lesson's. */
final class LessonLoader {
  /** A longer file is a collection to search, whatever its tags say. */
  private static final int MOST_CHAPTERS = 500;

  private record Chapters(List<GameRecord> records, List<Text> problems) {}

  private final Workbench workbench;
  private final Binder binder;
  private @Nullable Background reading;
  private Runnable release = () -> {};

  LessonLoader(Workbench workbench, Binder binder) {
    this.workbench = workbench;
    this.binder = binder;
  }

  void load(GameRecord record) {
    cancel();
    if (binder.adopts(record)) {
      return;
    }
    binder.unbind();
    RecordFile file = workbench.collection();
    int index = workbench.index();
    if (file == null || file.size() == 1) {
      if (Lesson.isChapter(record.tags())) {
        open(List.of(record), 0);
      }
    } else if (!Lesson.isChapter(file.tags(0))) {
      if (new Chapter(record).isPuzzle()) {
        Classroom.of(workbench).run(record.root());
      }
    } else if (file.size() > MOST_CHAPTERS) {
      browse(file);
    } else {
      release = Classroom.of(workbench).hold();
      reading =
          Background.run(
              () -> chapters(file, index, record),
              chapters -> {
                open(chapters.records, index);
                chapters.problems.stream()
                    .findFirst()
                    .map(Notice::warning)
                    .ifPresent(workbench::notify);
                cancel();
              },
              failure -> {
                workbench.notify(Notice.warning(Dialogs.describe(failure)));
                browse(file);
                cancel();
              });
    }
  }

  private void open(List<GameRecord> chapters, int index) {
    binder.bind(chapters, index);
    Snapshot now = workbench.session().snapshot();
    boolean shown = now != null && now.record().equals(chapters.get(index));
    if (!shown || requireNonNull(now).node().parent() == null) {
      binder.setPuzzle();
    }
  }

  /** Saving the lesson as a whole would lose a chapter that cannot be read, so none may fail. */
  private Chapters chapters(RecordFile file, int index, GameRecord open) {
    RecordReader reader = new RecordReader(workbench.games(), open.referee().game().id());
    Chapters chapters = new Chapters(new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < file.size(); i++) {
      if (i == index) {
        chapters.records.add(open);
        continue;
      }
      Reading read = file.load(i, reader);
      RecordProblem problem = read.worstProblem();
      if (read.record() == null) {
        throw new InputException(
            Messages.text("unreadable", i + 1, requireNonNull(problem).describe()));
      }
      chapters.records.add(read.require());
      if (problem != null) {
        chapters.problems.add(Messages.text("flawed", i + 1, problem.describe()));
      }
    }
    return chapters;
  }

  private void browse(RecordFile file) {
    workbench.hooks().browseCollection.call(list -> list.accept(file));
  }

  /** Reads the other chapters again after a plugin has been reloaded. */
  void reread(List<GameRecord> chapters, GameRecord fresh) {
    for (GameRecord old : chapters) {
      if (!old.equals(fresh)) {
        GameRecord copy = old.copy();
        Background.run(
            () ->
                new RecordReader(workbench.games()).read(RecordWriter.write(copy)).get(0).require(),
            again -> binder.refresh(old, again),
            failure -> workbench.notify(Notice.warning(Dialogs.describe(failure))));
      }
    }
  }

  void cancel() {
    if (reading != null) {
      reading.cancel();
      reading = null;
    }
    Runnable held = release;
    release = () -> {};
    held.run();
  }
}
