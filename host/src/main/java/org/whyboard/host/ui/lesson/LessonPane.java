package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.awt.BorderLayout;
import java.awt.Insets;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Lesson;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.FlowPanel;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;

/** The open lesson beside the board: its chapters, and what is written at this position. */
final class LessonPane extends JPanel {
  private final PositionNotes notes;
  private final PlainText title = new PlainText("").styled(TextStyle.HEADING, Tone.TEXT);
  private final PlainText summary = Forms.hint("");
  private final ChapterList chapters;
  private final JPanel tools = new JPanel(new MigLayout("insets 0, gap 0, alignx right"));

  LessonPane(
      Session session, Games games, LessonFeature.Neighbours neighbours, LessonActions actions) {
    super(new BorderLayout());
    notes = new PositionNotes(session, games, actions);
    chapters = new ChapterList(session, actions);
    setName("lesson");
    title.setName("lesson.title");
    summary.setName("lesson.summary");
    Column column =
        new Column(
            new MigLayout("insets 10 8 10 6, wrap 1, gapy 6, hidemode 3", "[0, grow, fill]"));
    column.add(title);
    column.add(summary);
    Act present =
        Act.of("lesson.present", UI_LESSON.text("action.present"), session.presenter()::present);
    JButton plan = Buttons.of(actions.plan);
    plan.setText(UI_LESSON.say("plan.button"));
    Act export = Act.of("lesson.print", UI_LESSON.text("action.print"), neighbours.print());
    Act homework =
        Act.of("lesson.homework", UI_LESSON.text("action.homework"), neighbours.setHomework());
    column.add(
        new FlowPanel(
            FlowPanel.Align.STRETCH,
            6,
            Buttons.of(present.icon(Glyph.PRESENT)),
            plan,
            Buttons.of(export.icon(Glyph.PRINT)),
            Buttons.of(homework.icon(Glyph.EXPORT))));
    PlainLabel caption = new PlainLabel(UI_LESSON.say("chapters"));
    caption.setLabelFor(chapters);
    caption.styled(TextStyle.STRONG, Tone.MUTED);
    for (Act act :
        List.of(actions.add, actions.details, actions.up, actions.down, actions.delete)) {
      AbstractButton button = Buttons.flat(act, false);
      button.setMargin(new Insets(5, 5, 5, 5));
      tools.add(button);
    }
    column.add(new FlowPanel(FlowPanel.Align.STRETCH, 0, caption, tools), "gaptop 4");
    column.add(new JScrollPane(chapters), "hmin pref");
    column.add(notes, "gaptop 6");
    add(column.scrolling());
  }

  void show(Snapshot now) {
    Lesson lesson = now.document().lesson();
    String name = lesson.title().isEmpty() ? UI_LESSON.say("untitled") : lesson.title();
    if (!name.equals(title.getText())) {
      title.setText(name);
    }
    summary.setText(UI_LESSON.say("summary", lesson.chapters().size(), lesson.minutes()));
    tools.setVisible(now.document().isOwnLesson());
    chapters.show(lesson, now.chapter());
    notes.show(now);
  }
}
