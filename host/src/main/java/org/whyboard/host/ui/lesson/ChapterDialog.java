package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import javax.swing.JFrame;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;
import org.whyboard.host.ui.kit.PagedTextArea;

/** Edits the lesson's title, and a chapter's title, timing and aims. */
final class ChapterDialog {
  static final int LONGEST_MINUTES = 600;

  private ChapterDialog() {}

  static void show(JFrame frame, Session session, Snapshot now) {
    GameRecord record = now.record();
    Chapter chapter = new Chapter(record);
    Form form = new Form();
    JTextField title = form.line("field.chapter", chapter.title());
    JSpinner minutes = form.number("field.minutes", chapter.minutes(), 0, LONGEST_MINUTES);
    JTextField lesson = form.line("field.lesson", now.document().lesson().title());
    PagedTextArea aims = form.lines("field.aims", LessonCommand.AIM.at(record.root()), 3);
    form.show(
        frame,
        "chapter",
        UI_LESSON.text("chapter.title"),
        () ->
            session
                .editor()
                .change(
                    UI_LESSON.text("edit.chapter"),
                    () -> {
                      now.document()
                          .records()
                          .forEach(each -> each.setTag(Lesson.TAG, lesson.getText().strip()));
                      describe(record, title.getText(), Form.valueOf(minutes));
                      LessonCommand.AIM.set(record.root(), Form.linesOf(aims));
                    }));
  }

  static void describe(GameRecord record, String title, int minutes) {
    record.setTag(Tags.EVENT, title.isBlank() ? null : title.strip());
    record.setTag(Chapter.MINUTES, minutes == 0 ? null : String.valueOf(minutes));
  }
}
