package org.whyboard.host.ui.lesson;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Workbench;

/** Lessons and puzzles: their chapters beside the board, and everything to write them with. */
public final class LessonFeature implements Feature {
  private static final String PANE = "lesson";

  private @Nullable LessonPane pane;
  private @Nullable Document listed;

  @Override
  public void install(Workbench workbench) {
    LessonActions actions = new LessonActions(workbench);
    workbench.addActions(Menu.TEACH, actions.plan, actions.nextChapter, actions.previousChapter);
    workbench.addActions(Menu.TEACH, actions.create, actions.add, actions.details);
    workbench.addActions(Menu.TEACH, actions.words, actions.question, actions.puzzle);
    workbench.onDispose(workbench.session().listen(now -> follow(workbench, actions, now)));
    Optional.ofNullable(workbench.session().snapshot())
        .ifPresent(now -> follow(workbench, actions, now));
  }

  private void follow(Workbench workbench, LessonActions actions, Snapshot now) {
    actions.enable(now);
    Document lesson = now.document().isLesson() ? now.document() : null;
    if (lesson == null) {
      workbench.removePane(PANE);
    } else {
      pane = pane == null ? new LessonPane(workbench, actions) : pane;
      pane.show(now);
      if (lesson != listed) {
        workbench.showPane(PANE, Messages.text("pane"), pane);
      }
    }
    listed = lesson;
  }
}
