package org.whyboard.host.ui.compare;

import static org.whyboard.host.text.Messages.UI_COMPARE;

import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.compare.Difference.Account;
import org.whyboard.host.compare.RuleSet;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.present.ComparisonSlide;
import org.whyboard.host.scene.Scene;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.BoardView;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.RulesChooser;
import org.whyboard.rules.Referee;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** One set of rules: the choice of it, its board, and what it says about the chosen move. */
final class ComparisonSide {
  private final JPanel panel =
      new JPanel(new MigLayout("insets 0, gap 6 4, fill", "[grow, fill][]", "[][grow, fill][][]"));
  private final BoardView board = new BoardView();
  private final PlainText rule = new PlainText("");
  private final PlainText sentence = new PlainText("");
  private final PlainText complaint = new PlainText("").styled(TextStyle.BODY, Tone.DANGER);
  private final RulesChooser rules;
  private final String name;
  private Referee referee;

  ComparisonSide(String name, List<InstalledGame> games, Referee initial, Runnable changed) {
    this.name = "compare." + name;
    this.referee = initial;
    Consumer<Referee> chosen =
        made -> {
          referee = made;
          complaint.setText("");
          changed.run();
        };
    rules =
        new RulesChooser(
            this.name + ".game",
            games,
            initial,
            chosen,
            cause -> complaint.setText(Language.say(cause)));
    rules.gameBox().getAccessibleContext().setAccessibleName(UI_COMPARE.say("side." + name));
    board.setName(this.name + ".board");
    rule.setName(this.name + ".rule");
    sentence.setName(this.name + ".sentence");
    panel.add(rules.gameBox(), "wmin 80");
    panel.add(
        Buttons.of(
            Act.of(this.name + ".options", UI_COMPARE.text("options"), this::askOptions)
                .icon(Glyph.SETTINGS)),
        "wrap");
    panel.add(board, "span, w 120:440:, h 120:350:");
    panel.add(rule, "span");
    panel.add(sentence, "span, hmin 54, aligny top");
  }

  JComponent component() {
    return panel;
  }

  Referee referee() {
    return referee;
  }

  private void askOptions() {
    JPanel page = new JPanel(new MigLayout("insets 20 20 8 20, wrap, fill", "[:380:, fill]"));
    page.add(rules.optionsForm());
    page.add(complaint, "hmin 36");
    StandardDialog dialog = new StandardDialog(panel, name + ".form", referee.name(), page);
    dialog.closeButton();
    dialog.showModal();
    complaint.setText("");
    rules.show(referee);
  }

  /** Shows a position with each move that only this side allows. */
  void show(State state, List<Account> ownMoves) {
    Scene scene = Scene.of(state.position());
    for (Account move : ownMoves) {
      scene = scene.with(Scene.of(state, move.path()).overlays());
    }
    board.show(scene, state.referee());
    List<Text> options = RuleSet.unusual(state.referee());
    say(
        Tone.TEXT,
        UI_COMPARE.text("own-moves", ownMoves.size(), state.moveCount()),
        options.isEmpty() ? UI_COMPARE.text("usual-options") : joined(options, "\n"));
  }

  void show(Account account, Account other) {
    ComparisonSlide.Side side = ComparisonSlide.side(account, other);
    board.show(side.scene(), side.referee());
    say(side.allowed() ? Tone.SUCCESS : Tone.DANGER, side.verdict(), joined(side.sentences(), " "));
  }

  private static Text joined(List<Text> texts, String gap) {
    return Text.verbatim(Language.join(gap, texts));
  }

  private void say(Tone tone, Text heading, Text text) {
    rule.styled(TextStyle.STRONG, tone).setText(Language.say(heading));
    sentence.setText(Language.say(text));
  }
}
