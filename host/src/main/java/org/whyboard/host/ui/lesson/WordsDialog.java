package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import org.whyboard.host.lesson.Detail;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.Narration;
import org.whyboard.host.play.Session;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.PagedTextArea;

/** Edits the words at one position: for the class, to discuss, and for the teacher alone. */
final class WordsDialog {
  private WordsDialog() {}

  static void show(JFrame frame, Session session, Node node) {
    Form form = new Form();
    PagedTextArea text = form.area("field.text", node.comment(), 3);
    Detail stored = Detail.of(Objects.toString(node.command(Narration.COMMAND), ""));
    List<Optional<Detail>> details =
        Stream.concat(
                Stream.of(Optional.<Detail>empty()), Stream.of(Detail.values()).map(Optional::of))
            .toList();
    JComboBox<?> detail =
        ComboItem.box(
            "field.move-detail",
            details,
            one -> Language.say(one.map(Detail::label).orElse(UI_LESSON.text("detail.usual"))),
            Optional.ofNullable(stored),
            one -> {});
    if (node.parent() != null) {
      form.row("field.move-detail", detail);
    }
    DiscussionFields discussions = new DiscussionFields(node);
    form.wide(discussions.component());
    PagedTextArea notes = form.lines("field.notes", LessonCommand.NOTE.at(node), 3);
    Runnable changes =
        () -> {
          node.setComment(text.whole().strip());
          LessonCommand.NOTE.set(node, Form.linesOf(notes));
          discussions.store(node);
          node.setCommand(
              Narration.COMMAND,
              details.get(detail.getSelectedIndex()).map(Detail::id).orElse(null));
        };
    form.show(
        frame,
        "words",
        node.parent() == null ? UI_LESSON.text("words.start") : UI_LESSON.text("words.after", node),
        () -> session.editor().change(UI_LESSON.text("edit.words"), changes));
  }
}
