package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.FalseClaim;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Notes;
import org.whyboard.host.record.RecordProblem;
import org.whyboard.host.task.Job;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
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
    List<Object> subject =
        List.of(
            node, node.notes(), node.children(), node.record().tags(), node.record().root().end());
    if (!subject.equals(shown)) {
      shown = subject;
      List<RecordProblem> told = now.problems();
      session.ask(
          job -> find(node, told, job),
          found -> {
            if (subject.equals(shown)) {
              fill(node, found);
            }
          });
    }
  }

  private record Found(List<Listed> goal, List<Listed> questions) {}

  private static Found find(Node node, List<RecordProblem> told, Job job) {
    Chapter chapter = new Chapter(node.record());
    List<Listed> puzzle = new ArrayList<>();
    Goal goal = chapter.goal();
    if (goal != null) {
      puzzle.add(new Listed(goal.text(), false));
    }
    FalseClaim wrong = LessonCheck.ofPuzzle(chapter);
    if (wrong != null) {
      String written = goal == null ? chapter.record().tag(Chapter.GOAL) : wrong.node().toString();
      puzzle.add(broken(String.valueOf(written), wrong, told));
    }
    List<FalseClaim> claims = LessonCheck.at(node, job);
    List<Listed> questions = new ArrayList<>();
    for (Notes.Command command : StoredQuestions.commands(node)) {
      questions.add(
          claims.stream()
              .filter(claim -> command.equals(claim.command()))
              .findFirst()
              .map(claim -> broken(command.value(), claim, told))
              .orElseGet(
                  () -> new Listed(StoredQuestions.read(node, command.value()).prompt(), false)));
    }
    return new Found(puzzle, questions);
  }

  /** The window has said what was wrong in the file, so only what an edit broke is explained. */
  private static Listed broken(String written, FalseClaim claim, List<RecordProblem> told) {
    String cause = claim.cause().toString();
    boolean known = told.stream().anyMatch(problem -> problem.text().toString().equals(cause));
    return new Listed(known ? UI_LESSON.text("broken", written) : claim.cause(), true);
  }

  private void fill(Node node, Found found) {
    items.removeAll();
    for (int i = 0; i < found.goal.size(); i++) {
      Listed item = found.goal.get(i);
      items.add(i == 0 ? section("goal", line("goal", item)) : line("solution", item));
    }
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
