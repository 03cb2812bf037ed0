package org.whyboard.host.ui.lesson;

import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.lesson.Chapter;
import org.whyboard.host.lesson.Goal;
import org.whyboard.host.lesson.LessonCommand;
import org.whyboard.host.lesson.Puzzle;
import org.whyboard.host.lesson.PuzzleCheck;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.GameRecord;
import org.whyboard.host.record.Node;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PagedTextArea;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Reason;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Makes a chapter a puzzle, and says while the goal is being chosen whether it can be met. */
final class PuzzleDialog {

  private static final int USUAL_MOVES = 2;

  private record Opening(Goal goal, List<Reason> rules, List<Move> legal) {}

  private final Session session;

  private final GameRecord record;
  private final Form form = new Form();
  private final PlainText task = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final PlainText verdict = new PlainText("");
  private final JLabel sign = new JLabel();
  private final GoalFields fields;
  private final StandardDialog dialog;
  private final JButton ok;
  private final JSpinner grade;
  private final PagedTextArea hints;
  private Runnable stopChecking = () -> {};
  private Optional<Puzzle.Route> solution = Optional.empty();

  private PuzzleDialog(JFrame frame, Session session, Snapshot now, Opening opening) {
    this.session = session;

    record = now.record();
    Chapter chapter = new Chapter(record);
    if (now.node().parent() != null && !chapter.isPuzzle()) {
      form.wide(Forms.hint(UI_LESSON.say("puzzle.from-start")));
    }
    fields = new GoalFields(form, opening.goal, opening.rules, opening.legal, this::check);
    grade = form.number("field.grade", chapter.grade(), 1, Chapter.HARDEST);
    task.setName("puzzle.task");
    verdict.setName("puzzle.verdict");
    verdict.setFocusable(true);
    JPanel report =
        new JPanel(
            new MigLayout(
                "insets 4 0 0 0, gap 8 4", "[20!][grow, fill]", "[36::, top][36::, top]"));
    report.add(task, "span 2, growx, wrap");
    report.add(sign);
    report.add(verdict);
    form.wide(report);
    hints = form.lines("field.hints", chapter.hints(), 3);
    dialog = form.dialog(frame, "puzzle", UI_LESSON.text("puzzle.title"));
    if (chapter.isPuzzle()) {
      dialog.button("remove", UI_LESSON.text("puzzle.remove"), () -> finish(this::remove));
    }
    ok = dialog.mainButton("ok", UI_LESSON.text("ok"), () -> finish(this::store));
    dialog.cancelButton();
  }

  static void show(JFrame frame, Session session, Snapshot now) {
    session.ask(
        job ->
            new Opening(
                storedGoal(now.record()), Goal.rules(now.referee()), now.record().start().moves()),
        opening ->
            SwingUtilities.invokeLater(
                () -> new PuzzleDialog(frame, session, now, opening).show()));
  }

  private static Goal storedGoal(GameRecord record) {
    Goal win = Goal.win(record.start(), USUAL_MOVES);
    return Objects.requireNonNullElse(new Chapter(record).goal(), win);
  }

  private void show() {
    check();
    dialog.showModal();
    stopChecking.run();
  }

  private void finish(Runnable changes) {
    dialog.close();
    session.editor().change(UI_LESSON.text("edit.puzzle"), changes);
  }

  private void store() {
    record.setTag(Chapter.GOAL, fields.goal().toString());
    record.setTag(Chapter.GRADE, String.valueOf(Form.valueOf(grade)));
    LessonCommand.HINT.set(record.root(), Form.linesOf(hints));
    if (record.root().next() == null && solution.isPresent()) {
      Node node = record.root();
      for (State state : solution.get().line().states()) {
        node = node.add(state);
      }
    }
  }

  private void remove() {
    record.setTag(Chapter.GOAL, null);
    record.setTag(Chapter.GRADE, null);
  }

  private void check() {
    stopChecking.run();
    solution = Optional.empty();
    try {
      check(fields.goal());
      ok.setEnabled(true);
    } catch (InputException unfinished) {
      ok.setEnabled(false);
      task.setText("");
      report(Glyph.WARNING, Tone.WARNING, unfinished.text());
    }
  }

  private void check(Goal goal) {
    task.setText(Language.say(goal.text()));
    report(Glyph.SEARCH, Tone.MUTED, UI_LESSON.text("puzzle.checking"));
    stopChecking =
        Background.run(
                record.referee().game(),
                job -> PuzzleCheck.of(new Puzzle(goal, job.within(PuzzleCheck.PATIENCE))),
                this::report,
                failure ->
                    report(
                        Glyph.WARNING,
                        Tone.WARNING,
                        failure instanceof CancellationException
                            ? UI_LESSON.text("puzzle.too-deep")
                            : Dialogs.describe(failure)))
            ::cancel;
  }

  private void report(PuzzleCheck found) {
    solution = found.route();
    boolean sound = found.sound();
    report(sound ? Glyph.CHECK : Glyph.WARNING, sound ? Tone.SUCCESS : Tone.WARNING, found.text());
  }

  private void report(Glyph glyph, Tone tone, Text text) {
    sign.setIcon(glyph.icon(18, tone));
    verdict.setText(Language.say(text));
  }
}
