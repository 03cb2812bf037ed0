package org.whyboard.host.ui.lesson;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Edit;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.present.Classroom;
import org.whyboard.host.ui.shell.Workbench;

/** The chapters of the open lesson. All are in memory, and they are saved together. */
final class Binder {
  /** The chapters of each session, which outlives its window when the language changes. */
  private static final Map<Session, List<GameRecord>> BOUND = new WeakHashMap<>();

  private final Workbench workbench;
  private final Classroom classroom;
  private final List<GameRecord> records = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Runnable opened = () -> {};
  private Runnable closed = () -> {};
  private int current;

  Binder(Workbench workbench) {
    this.workbench = workbench;
    classroom = Classroom.of(workbench);
  }

  void onLesson(Runnable whenOpened, Runnable whenClosed) {
    opened = whenOpened;
    closed = whenClosed;
  }

  /** Takes up what the window has open already, and follows it from then on. */
  void start() {
    LessonLoader loader = new LessonLoader(workbench, this);
    workbench.hooks().opened.add(loader::load);
    workbench.onDispose(workbench.session().listen(now -> hear(now, loader)));
    workbench.onDispose(loader::cancel);
    Snapshot now = workbench.session().snapshot();
    if (now != null) {
      loader.load(now.record());
    }
  }

  /** Tells a listener whenever the chapters, or the place in them, may have changed. */
  void listen(Runnable listener) {
    listeners.add(listener);
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }

  private void hear(Snapshot now, LessonLoader loader) {
    int index = records.indexOf(now.record());
    if (index >= 0) {
      current = index;
    } else if (isOpen() && now.cause() == Cause.REPLACED) {
      records.set(current, now.record());
      loader.reread(List.copyOf(records), now.record());
    }
    changed();
  }

  boolean isOpen() {
    return !records.isEmpty();
  }

  Lesson lesson() {
    return Lesson.of(records);
  }

  int current() {
    return current;
  }

  /** Makes these records the document. The one with the index is on the board. */
  void bind(List<GameRecord> chapters, int index) {
    records.clear();
    records.addAll(chapters);
    current = index;
    workbench.saveAsWhole(() -> List.copyOf(records));
    BOUND.put(workbench.session(), records);
    opened.run();
    changed();
  }

  /** Takes over the chapters of the window before this one, if a record is one of them. */
  boolean adopts(GameRecord record) {
    List<GameRecord> earlier = List.copyOf(BOUND.getOrDefault(workbench.session(), List.of()));
    if (earlier.contains(record)) {
      bind(earlier, earlier.indexOf(record));
    }
    return earlier.contains(record);
  }

  void unbind() {
    BOUND.remove(workbench.session());
    records.clear();
    closed.run();
    changed();
  }

  /** Swaps a chapter for the same one read again, unless it has come onto the board meanwhile. */
  void refresh(GameRecord old, GameRecord fresh) {
    int index = records.indexOf(old);
    if (index >= 0 && index != current) {
      records.set(index, fresh);
    }
  }

  /** Goes to a chapter. A puzzle is set to be solved, since the record would give it away. */
  void go(int index) {
    if (index >= 0 && index < records.size() && !classroom.presentChapter(records.get(index))) {
      show(index);
      setPuzzle();
    }
  }

  void setPuzzle() {
    GameRecord record = records.get(current);
    if (new Chapter(record).isPuzzle()) {
      classroom.run(record.root());
    }
  }

  private void show(int index) {
    classroom.close();
    current = index;
    classroom.turnTo(records.get(index).root());
    changed();
  }

  /** Adds a chapter after this one, and goes to it. */
  void add(GameRecord record) {
    insert(current + 1, record);
  }

  private void insert(int index, GameRecord record) {
    record.setTag(Lesson.TAG, lesson().title());
    records.add(Math.min(index, records.size()), record);
    show(records.indexOf(record));
    workbench.session().markDirty();
  }

  /** Moves this chapter up or down the list. */
  void move(int offset) {
    int from = current;
    int to = from + offset;
    if (to >= 0 && to < records.size()) {
      classroom.close();
      Runnable swap = () -> Collections.swap(records, from, to);
      workbench.session().edit(Messages.text("edit.move"), swap, swap);
    }
  }

  /** Takes this chapter out, and returns what puts it back while the lesson is still open. */
  Runnable delete() {
    int index = current;
    String title = lesson().title();
    GameRecord gone = records.remove(index);
    GameRecord first = records.get(0);
    if (first.tag(Lesson.TAG) == null) {
      first.setTag(Lesson.TAG, title);
    }
    show(Math.min(index, records.size() - 1));
    workbench.session().markDirty();
    List<GameRecord> others = List.copyOf(records);
    return () -> {
      if (!Collections.disjoint(records, others) && !records.contains(gone)) {
        insert(index, gone);
      }
    };
  }

  /** Changes the open record and the lesson's title, as one undoable edit. */
  void editChapter(GameRecord record, String title, Runnable changes) {
    List<Edit> edits = new ArrayList<>(List.of(record.edit(changes)));
    for (GameRecord chapter : records) {
      edits.add(chapter.edit(() -> chapter.setTag(Lesson.TAG, title)));
    }
    if (!edits.stream().allMatch(Edit::isEmpty)) {
      Runnable undo =
          () -> {
            for (int i = edits.size() - 1; i >= 0; i--) {
              edits.get(i).undo();
            }
          };
      workbench
          .session()
          .edit(Messages.text("edit.chapter"), () -> edits.forEach(Edit::redo), undo);
    }
  }
}
