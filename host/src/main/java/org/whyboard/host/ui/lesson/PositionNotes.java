package org.whyboard.host.ui.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * What the lesson has at the move on the board, and the buttons to write it. It is hidden while a
 * class is watching, since it holds the teacher's notes.
 */
final class PositionNotes extends JPanel {
  /** A stored question as it is listed: its prompt, or why it cannot be asked. */
  private record Listed(Text text, boolean broken) {}

  private final Session session;

  private final JPanel items =
      new JPanel(new MigLayout("insets 0, wrap 1, gapy 2", "[0, grow, fill]"));
  private List<Object> shown = List.of();

  PositionNotes(Session session, LessonActions actions) {
    super(new MigLayout("insets 0, wrap 1, gapy 1", "[0, grow, fill]"));
    this.session = session;

    setName("lesson.position");
    add(items, "gapbottom 6");
    for (Act act : List.of(actions.words, actions.question, actions.puzzle)) {
      AbstractButton button = Buttons.flat(act, true);
      button.setHorizontalAlignment(SwingConstants.LEADING);
      add(button, "wmin 0");
    }
  }

  void show(Snapshot now) {
    setVisible(now.presentation() == null);
    if (!isVisible()) {
      return;
    }
    Node node = now.node();
    List<Object> subject = List.of(node, node.notes(), node.children(), node.record().tags());
    if (!subject.equals(shown)) {
      shown = subject;
      session.ask(
          job -> new Found(goal(node), questions(node)),
          found -> {
            if (subject.equals(shown)) {
              fill(node, found);
            }
          });
    }
  }

  private record Found(List<Listed> goal, List<Listed> questions) {}

  private static List<Listed> goal(Node node) {
    Chapter chapter = new Chapter(node.record());
    return chapter.isPuzzle()
        ? List.of(listed(() -> requireNonNull(chapter.goal()).text()))
        : List.of();
  }

  private static List<Listed> questions(Node node) {
    return StoredQuestions.written(node).stream()
        .map(written -> listed(() -> StoredQuestions.read(node, written).prompt()))
        .toList();
  }

  private static Listed listed(Supplier<Text> reading) {
    try {
      return new Listed(reading.get(), false);
    } catch (InputException e) {
      return new Listed(UI_LESSON.text("broken", e.text()), true);
    }
  }

  private void fill(Node node, Found found) {
    items.removeAll();
    found.goal.forEach(goal -> items.add(section("goal", line("goal", goal))));
    prose("aims", LessonCommand.AIM.at(node));
    prose("notes", LessonCommand.NOTE.at(node));
    prose("discussion", LessonCommand.DISCUSS.at(node));
    for (int i = 0; i < found.questions.size(); i++) {
      int index = i;
      Act remove =
          Act.of(
              "lesson.remove." + i, UI_LESSON.text("question.remove"), () -> remove(node, index));
      JComponent prompt = line("question." + i, found.questions.get(i));
      items.add(i == 0 ? section("questions", prompt) : prompt, "split 2, growx");
      items.add(Buttons.flat(remove.icon(Glyph.CLOSE), false), "grow 0, bottom");
    }
    items.revalidate();
    items.repaint();
  }

  private void prose(String id, List<String> texts) {
    if (!texts.isEmpty()) {
      items.add(
          section(
              id,
              line(
                  id,
                  new Listed(
                      Text.verbatim(
                          texts.size() == 1 ? texts.get(0) : "• " + String.join("\n• ", texts)),
                      false))));
    }
  }

  /** Adds a heading, and returns what goes under it. */
  private JComponent section(String id, JComponent content) {
    items.add(
        new PlainLabel(UI_LESSON.say("section." + id)).styled(TextStyle.STRONG, Tone.MUTED),
        "gaptop 6");
    return content;
  }

  private static PlainText line(String id, Listed item) {
    PlainText text = new PlainText(Language.say(item.text));
    text.setName("lesson." + id);
    text.setFocusable(true);
    return text.styled(TextStyle.BODY, item.broken ? Tone.DANGER : Tone.TEXT);
  }

  private void remove(Node node, int index) {
    List<String> left = new ArrayList<>(StoredQuestions.written(node));
    if (index < left.size()) {
      left.remove(index);
      session
          .editor()
          .change(UI_LESSON.text("edit.question"), () -> StoredQuestions.set(node, left));
    }
  }
}
