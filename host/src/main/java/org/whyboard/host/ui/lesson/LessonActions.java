package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Documents;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Text;

/** What a teacher can do with a lesson, from the menu or from its pane. */
final class LessonActions {
  final Act create;
  final Act copy;
  final Act plan;
  final Act nextChapter;
  final Act previousChapter;
  final Act add;
  final Act details;
  final Act position;
  final Act up;
  final Act down;
  final Act delete;
  final Act words;
  final Act question;
  final Act puzzle;

  private final JFrame frame;
  private final Notices notices;

  private final Session session;

  LessonActions(
      JFrame frame,
      Session session,
      Games games,
      Documents documents,
      Notices notices,
      LessonFeature.Neighbours neighbours) {
    this.frame = frame;
    this.session = session;
    this.notices = notices;
    NewChapterDialog.Context context =
        new NewChapterDialog.Context(frame, session, games, documents);
    create = act("new", now -> NewChapterDialog.forLesson(context, now));
    copy = act("copy", now -> neighbours.saveAs().run());
    plan =
        act(
                "plan",
                now ->
                    PlanDialog.show(
                        frame,
                        session,
                        neighbours.showRules(),
                        neighbours.printPlan(),
                        now.document().lesson()))
            .key("F7");
    nextChapter =
        act("next", now -> session.presenter().openChapter(now.chapter() + 1))
            .key("menu PAGE_DOWN");
    previousChapter =
        act("previous", now -> session.presenter().openChapter(now.chapter() - 1))
            .key("menu PAGE_UP");
    add = act("add", now -> NewChapterDialog.forChapter(context, now));
    position = writing("position", now -> neighbours.setUp().run());
    details = writing("details", now -> ChapterDialog.show(frame, session, now));
    up = act("up", now -> session.editor().moveChapter(-1));
    down = act("down", now -> session.editor().moveChapter(1));
    delete = act("delete", this::delete);
    words = writing("words", now -> WordsDialog.show(frame, session, now.node()));
    question =
        writing("question", now -> new QuestionDialog(frame, session, notices, now.node()).show());
    puzzle = writing("puzzle", now -> PuzzleDialog.show(frame, session, now));
    create.icon(Glyph.LESSON);
    copy.icon(Glyph.SAVE);
    position.icon(Glyph.BOARD);
    plan.icon(Glyph.BOOK);
    add.icon(Glyph.ADD);
    details.icon(Glyph.EDIT);
    up.icon(Glyph.UP);
    down.icon(Glyph.DOWN);
    delete.icon(Glyph.CLOSE);
    words.icon(Glyph.EDIT);
    question.icon(Glyph.QUESTION);
    puzzle.icon(Glyph.PUZZLE);
    List.of(plan, copy, add, details, position, previousChapter, nextChapter, up, down, delete)
        .forEach(act -> act.setEnabled(false));
  }

  private Act act(String id, Consumer<Snapshot> effect) {

    // A dialog must not open inside the session's own queue, which it would hold up.
    Runnable later =
        () ->
            SwingUtilities.invokeLater(
                () -> Optional.ofNullable(session.snapshot()).ifPresent(effect));
    return Act.of("lesson." + id, UI_LESSON.text("action." + id), () -> session.whenIdle(later));
  }

  /** Writing ends a presentation, which would go on showing what was there before. */
  private Act writing(String id, Consumer<Snapshot> effect) {
    Act act = act(id, effect);
    return Act.of(
        act.id(),
        UI_LESSON.text("action." + id),
        () -> {
          session.presenter().close();
          act.run();
        });
  }

  void enable(Snapshot now) {
    int count = now.document().isLesson() ? now.document().records().size() : 0;
    boolean own = now.document().isOwnLesson();
    plan.setEnabled(count > 0);
    previousChapter.setEnabled(count > 0 && now.chapter() > 0);
    nextChapter.setEnabled(now.chapter() + 1 < count);
    copy.setEnabled(count > 0 && !own);
    List.of(add, details, position).forEach(act -> act.setEnabled(own));
    List.of(words, question, puzzle).forEach(act -> act.setEnabled(own || count == 0));
    up.setEnabled(own && previousChapter.isEnabled());
    down.setEnabled(own && nextChapter.isEnabled());
    delete.setEnabled(own && count > 1);
  }

  private void delete(Snapshot now) {
    int index = now.chapter();
    Text name = new Chapter(now.record()).name(index);
    if (delete.isEnabled()
        && Dialogs.confirm(
            frame,
            UI_LESSON.text("delete.title", name),
            UI_LESSON.text("delete.text"),
            UI_LESSON.text("delete.verb"))) {
      session.editor().deleteChapter();
      Runnable putBack =
          () -> {
            if (session.document() == now.document()) {
              session.editor().addChapter(index, now.record());
            }
          };
      Act restore = Act.of("lesson.restore", UI_LESSON.text("delete.restore"), putBack);
      notices.show(Notice.info(UI_LESSON.text("delete.done", name), restore));
    }
  }
}
