package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.List;
import java.util.stream.Collectors;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** A line above the board that says what the computer is doing, and who is allied with whom. */
final class StatusStrip {
  private final JPanel strip =
      new JPanel(new MigLayout("insets 2 12 2 8, fillx, hidemode 3, gap 8 0", "[grow, fill][][]"));
  private final PlainText doing = new PlainText("");
  private final JLabel sign = new JLabel(Glyph.COMPUTER.icon());
  private final PlainText allies = new PlainText("").styled(TextStyle.STRONG, Tone.ACCENT);
  private final JComponent pause;
  private final JComponent playOn;
  private final JComponent reasons;

  StatusStrip(Action pauseAction, Action playOnAction, Action showReasons) {
    pause = Buttons.flat(pauseAction, true);
    playOn = Buttons.flat(playOnAction, true);
    reasons = Buttons.flat(showReasons, true);
    doing.setName("computer.status");
    allies.setName("computer.allies");
    strip.add(sign, "cell 0 0, growx 0");
    strip.add(doing, "cell 0 0, growx");
    strip.add(pause, "cell 1 0");
    strip.add(playOn, "cell 1 0");
    strip.add(reasons, "cell 2 0");
    strip.add(allies, "wmin 0, cell 0 1 3 1, gaptop 2, gapbottom 2");
    strip.setVisible(false);
  }

  /** Returns whether it is a computer seat's turn on the board. */
  static boolean isComputersTurn(Snapshot now) {
    return now.preview() == null
        && now.state().outcome() == null
        && now.computerSeats().contains(now.state().position().toMove());
  }

  JComponent component() {
    return strip;
  }

  void show(Snapshot now, boolean thinking) {
    Referee referee = now.referee();
    List<Text> seats =
        referee.board().seats().stream()
            .filter(now.computerSeats()::contains)
            .map(referee::name)
            .toList();
    Text toMove = referee.name(now.state().position().toMove());
    boolean waiting = isComputersTurn(now) && !thinking;
    doing.setText(
        thinking || waiting
            ? UI_COMPUTER.say(thinking ? "status.thinking" : "status.waiting", toMove)
            : UI_COMPUTER.say("status.seats", seats));
    doing.setVisible(!seats.isEmpty());
    sign.setVisible(!seats.isEmpty());
    reasons.setVisible(!seats.isEmpty());
    pause.setVisible(thinking);
    playOn.setVisible(waiting);
    String news =
        RecordedAlliances.describe(now.node()).stream()
            .map(Language::say)
            .collect(Collectors.joining(" "));
    if (news.isEmpty() && hasAlliances(now)) {
      // The line stays, so that the board does not shift as alliances come and go.
      news = UI_COMPUTER.say("status.no-allies");
    }
    if (!news.equals(allies.getText())) {
      allies.setText(news);
    }
    allies.setVisible(!news.isEmpty());
    strip.setVisible(!seats.isEmpty() || !news.isEmpty());
  }

  private static boolean hasAlliances(Snapshot now) {
    return now.referee().board().seats().size() > 2
        && now.record().mainLine().stream()
            .anyMatch(node -> node.command(Alliances.COMMAND) != null);
  }
}
