package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Document;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.ui.shell.ActionRegistry;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Feature;
import org.whyboard.host.ui.shell.Menu;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.host.ui.shell.SidePanes;
import org.whyboard.rules.Referee;

/** Lessons and puzzles: their chapters beside the board, and everything to write them with. */
public final class LessonFeature implements Feature {
  /**
   * What other features do for a lesson.
   *
   * @param setUp changes the position from which the open chapter starts
   */
  public record Neighbours(
      Consumer<Referee> showRules,
      Runnable print,
      Runnable printPlan,
      Runnable setHomework,
      Runnable setUp,
      Runnable saveAs) {}

  private static final String PANE = "lesson";

  private final SidePanes panes;
  private final LessonActions lesson;
  private final Supplier<LessonPane> newPane;
  private @Nullable LessonPane pane;
  private @Nullable Document listed;

  public LessonFeature(
      JFrame frame,
      Session session,
      Games games,
      Documents documents,
      SidePanes panes,
      Notices notices,
      Neighbours neighbours) {
    this.panes = panes;
    lesson = new LessonActions(frame, session, games, documents, notices, neighbours);
    newPane = () -> new LessonPane(session, games, neighbours, lesson);
  }

  @Override
  public void addActions(ActionRegistry actions) {
    actions.add(Menu.TEACH, lesson.plan, lesson.nextChapter, lesson.previousChapter);
    actions.add(
        Menu.TEACH, lesson.create, lesson.copy, lesson.add, lesson.details, lesson.position);
    actions.add(Menu.TEACH, lesson.words, lesson.question, lesson.puzzle);
  }

  @Override
  public void follow(Snapshot now) {
    lesson.enable(now);
    Document open = now.document().isLesson() ? now.document() : null;
    if (open == null) {
      panes.remove(PANE);
    } else {
      pane = pane == null ? newPane.get() : pane;
      pane.show(now);
      if (!open.equals(listed)) {
        panes.show(PANE, UI_LESSON.text("pane"), pane);
      }
    }
    listed = open;
  }
}
