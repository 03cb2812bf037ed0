package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import javax.swing.JFrame;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.play.Session;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.kit.PagedTextArea;

/** Edits the words at one position: for the class, to discuss, and for the teacher alone. */
final class WordsDialog {
  private WordsDialog() {}

  static void show(JFrame frame, Session session, Node node) {
    Form form = new Form();
    PagedTextArea text = form.area("field.text", node.comment(), 4);
    PagedTextArea discussion = form.lines("field.discussion", LessonCommand.DISCUSS.at(node), 3);
    PagedTextArea notes = form.lines("field.notes", LessonCommand.NOTE.at(node), 3);
    Runnable changes =
        () -> {
          node.setComment(text.whole().strip());
          LessonCommand.DISCUSS.set(node, Form.linesOf(discussion));
          LessonCommand.NOTE.set(node, Form.linesOf(notes));
        };
    form.show(
        frame,
        "words",
        node.parent() == null ? UI_LESSON.text("words.start") : UI_LESSON.text("words.after", node),
        () -> session.editor().change(UI_LESSON.text("edit.words"), changes));
  }
}
