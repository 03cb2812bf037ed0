package org.whyboard.host.ui.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.compare.Difference;
import org.whyboard.host.compare.RuleSet;
import org.whyboard.host.compare.StoredComparison;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Discussion;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.LessonCheck;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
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
import org.whyboard.rules.InputException;
import org.whyboard.rules.Text;

/**
 * What the lesson has at the move on the board, and the buttons to write it. It is hidden while a
 * class is watching, since it holds the teacher's notes.
 */
final class PositionNotes extends JPanel {
  /** A stored task as it is listed: what it says, or why it cannot be used. */
  private record Listed(Text text, boolean broken) {}

  private final Session session;
  private final Games games;
  private final List<AbstractButton> buttons = new ArrayList<>();
  private final JPanel items =
      new JPanel(new MigLayout("insets 0, wrap 1, gapy 2", "[0, grow, fill]"));
  private List<Object> shown = List.of();

  PositionNotes(Session session, Games games, LessonActions actions) {
    super(new MigLayout("insets 0, wrap 1, gapy 1, hidemode 3", "[0, grow, fill]"));
    this.session = session;
    this.games = games;
    setName("lesson.position");
    add(items, "gapbottom 6");
    for (Act act :
        List.of(actions.words, actions.question, actions.puzzle, actions.position, actions.copy)) {
      AbstractButton button = Buttons.flat(act, true);
      button.setHorizontalAlignment(SwingConstants.LEADING);
      add(button, "wmin 0");
      buttons.add(button);
    }
  }

  void show(Snapshot now) {
    setVisible(now.presentation() == null);
    if (!isVisible()) {
      return;
    }
    buttons.forEach(button -> button.setVisible(button.isEnabled()));
    boolean own = now.document().isOwnLesson();
    Node node = now.node();
    List<Object> subject =
        List.of(
            node,
            node.notes(),
            node.children(),
            node.record().tags(),
            node.record().root().end(),
            own);
    if (!subject.equals(shown)) {
      shown = subject;
      List<RecordProblem> told = now.problems();
      session.ask(
          job -> find(node, told, job),
          found -> {
            if (subject.equals(shown)) {
              fill(node, found, own);
            }
          });
    }
  }

  private record Found(List<Listed> goal, List<Listed> questions, List<Listed> comparisons) {}

  private Found find(Node node, List<RecordProblem> told, Job job) {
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
    List<FalseClaim> claims = LessonCheck.at(node, games, job);
    BiFunction<Notes.Command, Supplier<Text>, Listed> listed =
        (command, sound) ->
            claims.stream()
                .filter(claim -> command.equals(claim.command()))
                .findFirst()
                .map(claim -> broken(command.value(), claim, told))
                .orElseGet(() -> new Listed(sound.get(), false));
    return new Found(
        puzzle,
        StoredQuestions.commands(node).stream()
            .map(one -> listed.apply(one, () -> StoredQuestions.read(node, one.value()).prompt()))
            .toList(),
        StoredComparison.commands(node).stream()
            .map(one -> listed.apply(one, () -> describe(node, one)))
            .toList());
  }

  private Text describe(Node node, Notes.Command comparison) {
    try {
      StoredComparison stored = StoredComparison.read(node, comparison.value(), games);
      Difference sides = stored.difference();
      return sides == null
          ? requireNonNull(stored.obstacle())
          : UI_LESSON.text(
              "comparison",
              sides.move(),
              RuleSet.name(sides.left().referee(), sides.right().referee()),
              RuleSet.name(sides.right().referee(), sides.left().referee()));
    } catch (InputException unchecked) {
      return unchecked.text(); // LessonCheck leaves a record without a Lesson tag alone.
    }
  }

  /** The window has said what was wrong in the file, so only what an edit broke is explained. */
  private static Listed broken(String written, FalseClaim claim, List<RecordProblem> told) {
    String cause = claim.cause().toString();
    boolean known = told.stream().anyMatch(problem -> problem.text().toString().equals(cause));
    return new Listed(known ? UI_LESSON.text("broken", written) : claim.cause(), true);
  }

  private void fill(Node node, Found found, boolean own) {
    items.removeAll();
    for (int i = 0; i < found.goal.size(); i++) {
      Listed item = found.goal.get(i);
      items.add(i == 0 ? section("goal", line("goal", item)) : line("solution", item));
    }
    prose("aims", LessonCommand.AIM.at(node));
    prose("notes", Discussion.otherNotes(node));
    for (Discussion discussion : Discussion.at(node)) {
      prose("discussion", List.of(discussion.topic()));
      prose("answer", discussion.shown());
      prose("answer-notes", discussion.notes());
    }
    tasks("question", found.questions, own ? StoredQuestions.commands(node) : List.of(), node);
    tasks("comparison", found.comparisons, own ? StoredComparison.commands(node) : List.of(), node);
    items.revalidate();
    items.repaint();
  }

  /** Lists tasks, each with a button that removes its command if that is given. */
  private void tasks(String id, List<Listed> tasks, List<Notes.Command> removable, Node node) {
    for (int i = 0; i < tasks.size(); i++) {
      JComponent words = line(id + "." + i, tasks.get(i));
      items.add(
          i == 0 ? section(id + "s", words) : words, i < removable.size() ? "split 2, growx" : "");
      if (i < removable.size()) {
        Notes.Command command = removable.get(i);
        Act remove =
            Act.of(
                "lesson.remove." + (id.equals("question") ? "" : id + ".") + i,
                UI_LESSON.text(id + ".remove"),
                () -> remove(node, command, UI_LESSON.text("edit." + id)));
        items.add(Buttons.flat(remove.icon(Glyph.CLOSE), false), "grow 0, bottom");
      }
    }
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

  private void remove(Node node, Notes.Command command, Text edit) {
    List<String> left = new ArrayList<>(node.notes().commands(command.name()));
    left.remove(command.value());
    session
        .editor()
        .change(edit, () -> node.setNotes(node.notes().withCommands(command.name(), left)));
  }
}
