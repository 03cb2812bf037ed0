package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.play.PileChange;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.PileView;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Text;

/** One pile before and after a move, with who owned it and who owns it now. */
final class PileChangeView extends JPanel {
  private static final int MOST_PER_COLUMN = 12;

  PileChangeView(Referee referee, PileChange change) {
    super(new MigLayout("insets 0, gap 2 0", "[][][][grow, fill]", "[center]"));
    setName("pile." + change.from().name());
    setOpaque(false);
    String where =
        change.from() == change.to()
            ? change.from().name()
            : UI_GAME.say("inspector.travelled", change.from(), change.to());
    Tone tone = change.changesHands() ? Tone.ACCENT : Tone.MUTED;
    PlainText owners = new PlainText(Language.say(owners(referee, change)));
    owners.styled(change.changesHands() ? TextStyle.STRONG : TextStyle.BODY, tone);
    owners.setName(getName() + ".owners");
    getAccessibleContext()
        .setAccessibleName(UI_GAME.say("inspector.change", where, owners.getText()));

    int highest = Math.max(change.before().height(), change.after().height());
    int perColumn = highest > MOST_PER_COLUMN ? (highest + 1) / 2 : highest;
    PileView before = new PileView(referee, change.before(), perColumn);
    PileView after = new PileView(referee, change.after(), perColumn);
    before.setName(getName() + ".before");
    after.setName(getName() + ".after");

    JPanel words = new JPanel(new MigLayout("insets 0, gap 0, wrap", "[grow, fill]"));
    words.setOpaque(false);
    words.add(new PlainLabel(where).styled(TextStyle.STRONG, Tone.TEXT), "wmin 0");
    words.add(owners);
    add(before);
    add(new JLabel(Glyph.NEXT.icon(14, Tone.MUTED)));
    add(after);
    add(words, highest > MOST_PER_COLUMN ? "north" : "gapleft 6");
  }

  private static Text owners(Referee referee, PileChange change) {
    Text before = referee.name(change.before().owner());
    if (change.after().isEmpty()) {
      return UI_GAME.text("inspector.gone", before);
    }
    return change.changesHands()
        ? UI_GAME.text("inspector.changed", before, referee.name(change.after().owner()))
        : UI_GAME.text("inspector.same", before);
  }
}
