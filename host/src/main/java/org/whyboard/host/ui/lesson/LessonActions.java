package org.whyboard.host.ui.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.present.Classroom;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Workbench;
import org.whyboard.rules.Text;

/** What a teacher can do with a lesson, from the menu or from its pane. */
final class LessonActions {
  final Act create;
  final Act plan;
  final Act nextChapter;
  final Act previousChapter;
  final Act add;
  final Act details;
  final Act up;
  final Act down;
  final Act delete;
  final Act words;
  final Act question;
  final Act puzzle;

  private final Workbench workbench;
  private final Binder binder;

  LessonActions(Workbench workbench, Binder binder) {
    this.workbench = workbench;
    this.binder = binder;
    create = act("new", now -> new NewChapterDialog(workbench, binder, now, true).show());
    plan = act("plan", now -> PlanDialog.show(workbench, binder.lesson())).key("F7");
    nextChapter = act("next", now -> binder.go(binder.current() + 1)).key("menu PAGE_DOWN");
    previousChapter = act("previous", now -> binder.go(binder.current() - 1)).key("menu PAGE_UP");
    add = act("add", now -> new NewChapterDialog(workbench, binder, now, false).show());
    details = act("details", now -> ChapterDialog.show(workbench, binder, now.record()));
    up = act("up", now -> binder.move(-1));
    down = act("down", now -> binder.move(1));
    delete = act("delete", now -> delete());
    words = writing("words", now -> WordsDialog.show(workbench, now.node()));
    question = writing("question", now -> new QuestionDialog(workbench, now.node()).show());
    puzzle = writing("puzzle", now -> PuzzleDialog.show(workbench, binder, now));
    create.icon(Glyph.LESSON);
    plan.icon(Glyph.BOOK);
    add.icon(Glyph.ADD);
    details.icon(Glyph.EDIT);
    up.icon(Glyph.UP);
    down.icon(Glyph.DOWN);
    delete.icon(Glyph.CLOSE);
    words.icon(Glyph.EDIT);
    question.icon(Glyph.QUESTION);
    puzzle.icon(Glyph.PUZZLE);
    binder.listen(this::enable);
    enable();
  }

  private Act act(String id, Consumer<Snapshot> effect) {
    Session session = workbench.session();
    // A dialog must not open inside the session's own queue, which it would hold up.
    Runnable later =
        () ->
            SwingUtilities.invokeLater(
                () -> Optional.ofNullable(session.snapshot()).ifPresent(effect));
    return Act.of("lesson." + id, Messages.text("action." + id), () -> session.whenIdle(later));
  }

  /** Writing ends a running show, which would go on showing what was there before. */
  private Act writing(String id, Consumer<Snapshot> effect) {
    return act(
        id,
        now -> {
          Classroom.of(workbench).close();
          effect.accept(now);
        });
  }

  private void enable() {
    int count = binder.lesson().chapters().size();
    List.of(plan, add, details).forEach(act -> act.setEnabled(count > 0));
    List.of(previousChapter, up).forEach(act -> act.setEnabled(count > 0 && binder.current() > 0));
    List.of(nextChapter, down).forEach(act -> act.setEnabled(binder.current() + 1 < count));
    delete.setEnabled(count > 1);
  }

  private void delete() {
    Text name = binder.lesson().chapters().get(binder.current()).name(binder.current());
    if (delete.isEnabled()
        && Dialogs.confirm(
            workbench.frame(),
            Messages.text("delete.title", name),
            Messages.text("delete.text"),
            Messages.text("delete.verb"))) {
      Act restore = Act.of("lesson.restore", Messages.text("delete.restore"), binder.delete());
      workbench.notify(Notice.info(Messages.text("delete.done", name), restore));
    }
  }
}
