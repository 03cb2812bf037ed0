package org.whyboard.host.ui.lesson;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;

/** Lessons and puzzles: their chapters beside the board, and everything to write them with. */
public final class LessonFeature implements Feature {
  private static final String PANE = "lesson";

  private @Nullable LessonPane pane;

  @Override
  public void install(Workbench workbench) {
    Binder binder = new Binder(workbench);
    LessonActions actions = new LessonActions(workbench, binder);
    workbench.addActions(Menu.TEACH, actions.plan, actions.nextChapter, actions.previousChapter);
    workbench.addActions(Menu.TEACH, actions.create, actions.add, actions.details);
    workbench.addActions(Menu.TEACH, actions.words, actions.question, actions.puzzle);
    workbench.frame().getRootPane().putClientProperty(Binder.class, binder);
    binder.onLesson(
        () -> workbench.showPane(PANE, Messages.text("pane"), pane(workbench, binder, actions)),
        () -> workbench.removePane(PANE));
    binder.start();
  }

  private LessonPane pane(Workbench workbench, Binder binder, LessonActions actions) {
    if (pane == null) {
      pane = new LessonPane(workbench, binder, actions);
    }
    return pane;
  }

  /**
   * Returns what adds a record to the window's open lesson as a new chapter, or null if no lesson
   * is open.
   */
  public static @Nullable Consumer<GameRecord> chapterTaker(Workbench workbench) {
    Object shared = workbench.frame().getRootPane().getClientProperty(Binder.class);
    return shared instanceof Binder binder && binder.isOpen() ? binder::add : null;
  }
}
