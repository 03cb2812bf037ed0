package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTextField;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.LessonSettings;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Tags;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.PagedTextArea;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.rules.Referee;

/** Edits what is not at one position: a page for the chapter, and one for the whole lesson. */
final class ChapterDialog {
  static final int LONGEST_MINUTES = 600;

  private final Form form = new Form();
  private final Chapter chapter;
  private final JTextField title;
  private final JSpinner minutes;
  private final JCheckBox activity;
  private final JCheckBox rounds;
  private final PagedTextArea aims;

  private ChapterDialog(Chapter chapter) {
    this.chapter = chapter;
    title = form.line("field.chapter", chapter.title());
    minutes = form.number("field.minutes", chapter.minutes(), 0, LONGEST_MINUTES);
    activity = form.tick("field.activity", chapter.isActivity());
    activity.setEnabled(!chapter.isPuzzle());
    rounds = form.tick("field.pace", chapter.goesByRounds());
    aims = form.lines("field.aims", LessonCommand.AIM.at(chapter.record().root()), 3);
  }

  static void show(JFrame frame, Session session, Snapshot now) {
    Lesson lesson = now.document().lesson();
    LessonSettings settings = LessonSettings.of(lesson);
    Referee referee = lesson.chapters().get(0).record().referee();
    Background.run(
        referee.game(),
        job -> LessonFields.rulesToOffer(referee, settings.known()),
        rules -> {
          ChapterDialog one = new ChapterDialog(new Chapter(now.record()));
          LessonFields all = new LessonFields(settings, referee, rules);
          JTabbedPane tabs = new JTabbedPane();
          tabs.setName("chapter.tabs");
          tabs.addTab(UI_LESSON.say("tab.chapter"), one.form.page());
          tabs.addTab(UI_LESSON.say("tab.lesson"), all.form.page());
          Runnable changes =
              () -> {
                one.store();
                all.settings().applyTo(lesson);
              };
          Form.show(
              new StandardDialog(frame, "chapter", UI_LESSON.text("chapter.title"), tabs),
              () -> session.editor().change(UI_LESSON.text("edit.chapter"), changes));
        },
        failure -> Dialogs.error(frame, failure));
  }

  private void store() {
    GameRecord record = chapter.record();
    describe(record, title.getText(), Form.valueOf(minutes));
    // A box that is left as it was leaves alone whatever else somebody keeps in its tag.
    if (activity.isSelected() != chapter.isActivity()) {
      record.setTag(Chapter.KIND, activity.isSelected() ? Chapter.ACTIVITY : null);
    }
    if (rounds.isSelected() != chapter.goesByRounds()) {
      record.setTag(Chapter.PACE, rounds.isSelected() ? Chapter.ROUND : null);
    }
    LessonCommand.AIM.set(record.root(), Form.linesOf(aims));
  }

  static void describe(GameRecord record, String title, int minutes) {
    record.setTag(Tags.EVENT, title.isBlank() ? null : title.strip());
    record.setTag(Chapter.MINUTES, minutes == 0 ? null : String.valueOf(minutes));
  }
}
