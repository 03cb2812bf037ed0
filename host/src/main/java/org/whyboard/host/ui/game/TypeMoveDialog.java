package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.Headline;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Move;
import org.whyboard.rules.Refusal;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Takes moves in writing, as pupils call them out. It stays open for the next one. */
final class TypeMoveDialog {
  private final Session session;
  private final Board board;
  private final StandardDialog dialog;
  private final JTextField move = new JTextField();
  private final PlainText answer = new PlainText(" ").wrappedAt(22);

  private TypeMoveDialog(Component parent, Session session, Board board) {
    this.session = session;
    this.board = board;
    JPanel form = new JPanel(new MigLayout("insets 14 20 4 20, gap 8, wrap", "[grow, fill]"));
    dialog = new StandardDialog(parent, "type", UI_GAME.text("type.title"), form).inCorner();
    move.setName("type.move");
    move.setFont(TextStyle.LARGE.font());
    String prompt =
        UI_GAME.say(
            board.isPlacingOnly()
                ? "type.prompt.placing"
                : board.isPlacing() ? "type.prompt.either" : "type.prompt");
    move.getAccessibleContext().setAccessibleName(prompt);
    answer.setName("type.answer");
    form.add(new PlainText(prompt).wrappedAt(22));
    form.add(move);
    form.add(answer);
    JButton play = dialog.button("ok", UI_GAME.text("type.play"), this::play);
    dialog.closeButton();
    dialog.window().getRootPane().setDefaultButton(play);
  }

  static void show(Component parent, Session session, Board board) {
    new TypeMoveDialog(parent, session, board).dialog.showModal();
  }

  private void play() {
    String typed = move.getText();
    move.requestFocusInWindow();
    try {
      State state = session.now().state();
      session.input().attempt(board.path(typed));
      move.setText(""); // At once, since the next move may be typed before the rules answer.
      session.whenIdle(() -> report(typed, state));
    } catch (InputException unreadable) {
      say(unreadable.text(), Tone.DANGER);
    }
  }

  private void report(String typed, State before) {
    Snapshot now = session.now();
    Refusal refusal = now.refusal();
    Text objection = refusal == null ? now.remark() : refusal.text();
    Move played = now.state().lastMove();
    if (objection == null && played != null && now.state().ply() > before.ply()) {
      say(UI_GAME.text("type.played", played.toString(), Headline.of(now).title()), Tone.MUTED);
      return;
    }
    say(objection == null ? UI_GAME.text("type.unfinished") : objection, Tone.DANGER);
    if (move.getText().isEmpty()) {
      move.setText(typed);
      if (objection != null) {
        move.selectAll();
      }
    }
  }

  private void say(Text words, Tone tone) {
    answer.styled(TextStyle.BODY, tone).setText(Language.say(words));
    move.getAccessibleContext().setAccessibleDescription(answer.getText());
    JDialog window = dialog.window();
    // It grows upwards from where the user has put it, and never shrinks.
    int more = answer.getPreferredSize().height - answer.getHeight();
    if (window.isShowing() && more > 0) {
      window.setBounds(
          window.getX(), window.getY() - more, window.getWidth(), window.getHeight() + more);
    }
  }
}
