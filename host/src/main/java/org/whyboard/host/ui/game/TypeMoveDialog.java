package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.Session;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.InputException;

/** Takes a move in writing, as a pupil calls it out. */
final class TypeMoveDialog {
  private TypeMoveDialog() {}

  static void show(Component parent, Session session, Board board) {
    JPanel form = new JPanel(new MigLayout("insets 20 20 10 20, gap 8, wrap", "[grow, fill]"));
    StandardDialog dialog =
        new StandardDialog(parent, "type", UI_GAME.text("type.title"), form).aside();
    JTextField move = new JTextField();
    move.setName("type.move");
    move.setFont(TextStyle.LARGE.font());
    String prompt =
        UI_GAME.say(
            board.isPlacingOnly()
                ? "type.prompt.placing"
                : board.isPlacing() ? "type.prompt.either" : "type.prompt");
    move.getAccessibleContext().setAccessibleName(prompt);
    PlainText error = new PlainText("").styled(TextStyle.BODY, Tone.DANGER).wrappedAt(24);
    error.setName("type.error");
    form.add(new PlainText(prompt).wrappedAt(24));
    form.add(move);
    form.add(error);
    dialog.mainButton(
        "ok",
        UI_GAME.text("type.play"),
        () -> {
          try {
            session.input().attempt(board.path(move.getText()));
            dialog.close();
          } catch (InputException unreadable) {
            error.setText(Language.say(unreadable.text()));
            dialog.window().pack();
          }
        });
    dialog.cancelButton();
    dialog.showModal();
  }
}
