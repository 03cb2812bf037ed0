package org.whyboard.host.ui.lesson;

import static java.util.Objects.requireNonNull;
import static org.whyboard.host.text.Messages.UI_LESSON;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.lesson.Question;
import org.whyboard.host.lesson.Questions;
import org.whyboard.host.lesson.StoredQuestions;
import org.whyboard.host.play.Session;
import org.whyboard.host.present.QuestionScenes;
import org.whyboard.host.record.MovePaths;
import org.whyboard.host.record.Node;
import org.whyboard.host.scene.Overlay;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardListener;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.Notice;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Board;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;

/** Stores a question at a position: choose a move, then one of the things to ask about it. */
final class QuestionDialog {
  private final Session session;
  private final Notices notices;

  private final Node node;
  private final Form form = new Form();
  private final JComboBox<String> move = form.row("field.move", new JComboBox<String>());
  private final JComboBox<ComboItem<Question>> kind =
      form.row("field.question", new JComboBox<ComboItem<Question>>());
  private final JTextField wording = form.line("field.wording", "");
  private final PlainText prompt = new PlainText("").styled(TextStyle.STRONG, Tone.TEXT);
  private final PlainText answer = new PlainText("");
  private final BoardView diagram = new BoardView();
  private final StandardDialog dialog;
  private final JButton ok;
  private final List<Cell> picked = new ArrayList<>();
  private @Nullable State state;
  private int asked;

  QuestionDialog(JFrame frame, Session session, Notices notices, Node node) {
    this.session = session;
    this.notices = notices;

    this.node = node;
    prompt.setName("question.prompt");
    answer.setName("question.answer");
    form.wide(Forms.hint(UI_LESSON.say("question.help")));
    JPanel preview =
        new JPanel(
            new MigLayout("insets 0, gap 14 8", "[260!][240, grow, fill]", "[top][grow, top]"));
    preview.add(diagram, "spany 2, w 260!, h 280!");
    preview.add(prompt, "wrap");
    preview.add(answer);
    form.wide(preview);
    dialog = form.dialog(frame, "question", UI_LESSON.text("question.title"));
    ok = dialog.mainButton("ok", UI_LESSON.text("question.add"), this::store);
    ok.setEnabled(false);
    dialog.cancelButton();
    move.setEditable(true);
    // The questions come once the dialog has its size, and a long one must not widen it.
    kind.setMinimumSize(move.getMinimumSize());
    kind.setPreferredSize(move.getPreferredSize());
    diagram.setName("question.board");
    diagram.setListener(
        new BoardListener() {
          @Override
          public void chose(Cell cell) {
            point(cell);
          }

          @Override
          public void dropped(Cell from, Cell to) {
            picked.clear();
            picked.add(from);
            point(to);
          }
        });
    kind.addActionListener(event -> preview());
    Forms.onChange(wording, this::preview);
  }

  void show() {
    Move coming = node.nextMove();
    session.ask(
        job -> {
          State here = node.replay();
          return Map.entry(here, Questions.worthAsking(here, coming));
        },
        found -> SwingUtilities.invokeLater(() -> open(found.getKey(), found.getValue())));
  }

  private void open(State here, List<String> moves) {
    state = here;
    if (moves.isEmpty()) {
      notices.show(Notice.info(UI_LESSON.text("question.over")));
      return;
    }
    moves.forEach(move::addItem);
    Forms.onChange(typed(), this::consider);
    consider();
    dialog.showModal();
  }

  /** Clicks on the diagram make a move: they go on for as long as a legal one does. */
  private void point(Cell cell) {
    picked.add(cell);
    Position position = requireNonNull(diagram.scene()).position();
    Board board = position.board();
    boolean placing = board.isPlacingOnly() || (board.isPlacing() && position.isEmpty(cell));
    if (picked.size() == 1 && !placing) {
      diagram.show(Scene.of(position).mark(Overlay.Mark.SELECTED, cell), node.record().referee());
      return;
    }
    typed().setText(MovePaths.write(picked));
    if (requireNonNull(state).continuations(picked).isEmpty()) {
      picked.clear();
    }
  }

  private JTextComponent typed() {
    return (JTextComponent) move.getEditor().getEditorComponent();
  }

  private void consider() {
    int ticket = ++asked;
    String text = typed().getText();
    Referee referee = node.record().referee();
    ok.setEnabled(false);
    Background.run(
        referee.game(),
        job -> Questions.possible(node.replay(), referee.board().path(text)),
        questions -> {
          if (ticket == asked) {
            kind.removeAllItems();
            questions.forEach(
                question ->
                    kind.addItem(new ComboItem<>(question, Language.say(question.label()))));
          }
        },
        failure -> {
          if (ticket == asked) {
            kind.removeAllItems();
            prompt.setText("");
            answer.setText(Language.say(Dialogs.describe(failure)));
          }
        });
  }

  private @Nullable Question chosen() {
    return kind.getSelectedIndex() < 0 ? null : kind.getItemAt(kind.getSelectedIndex()).value();
  }

  private void preview() {
    Question question = chosen();
    ok.setEnabled(question != null);
    if (question != null) {
      prompt.setText(
          wording.getText().isBlank() ? Language.say(question.prompt()) : wording.getText());
      answer.setText(Language.join("\n", question.key()));
      diagram.show(QuestionScenes.revealing(question), question.state().referee());
    }
  }

  private void store() {
    List<String> all = new ArrayList<>(StoredQuestions.written(node));
    all.add(StoredQuestions.write(requireNonNull(chosen()), wording.getText()));
    dialog.close();
    session.editor().change(UI_LESSON.text("edit.question"), () -> StoredQuestions.set(node, all));
  }
}
