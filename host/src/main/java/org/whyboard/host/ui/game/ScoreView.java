package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.scene.Figures;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Board;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Score;
import org.whyboard.rules.Seat;
import org.whyboard.rules.Text;

/** The game's own counts for each seat, and how much of a move limit is used up. */
public final class ScoreView extends JPanel {
  private static final int SMALLEST_TEXT = 8;

  private final boolean stacked;
  private final List<PlainLabel> headings = new ArrayList<>();
  private List<String> spoken = List.of();
  private @Nullable Board board;
  private Dimension fitted = new Dimension();

  /** Nearly every game counts something, so room is kept until the rules have said. */
  private int lines = 1;

  /** Creates a view with its counts side by side, or each on a line of its own. */
  public ScoreView(String name, boolean stacked) {
    super(new MigLayout("insets 0, gap 0, aligny center, alignx " + (stacked ? "left" : "center")));
    this.stacked = stacked;
    setName(name);
    setOpaque(false);
  }

  public void show(Snapshot now) {
    List<Score> known = now.scores();
    Referee referee = now.referee();
    List<Score> scores = known == null ? List.of() : known;
    Text used = UI_GAME.text("score.limit", now.state().ply(), referee.moveLimit());
    List<String> words = new ArrayList<>();
    scores.forEach(
        score -> words.add(UI_GAME.say("score.spoken", score.name(), counts(referee, score))));
    if (referee.moveLimit() > 0) {
      words.add(UI_GAME.say("score.spoken", UI_GAME.text("score.moves"), used));
    }
    lines = known == null ? lines : stacked ? words.size() : Math.min(1, words.size());
    if (words.equals(spoken) && referee.board() == board) {
      return;
    }
    spoken = words;
    board = referee.board();
    getAccessibleContext().setAccessibleName(String.join(" ", words));
    removeAll();
    headings.clear();
    for (Score score : scores) {
      addHeading(score.name());
      referee.board().seats().forEach(seat -> add(count(referee.board(), score, seat)));
    }
    if (referee.moveLimit() > 0) {
      addHeading(UI_GAME.text("score.moves"));
      add(new PlainLabel(Language.say(used)).styled(TextStyle.STRONG, Tone.TEXT), "span");
    }
    fitted = new Dimension();
    revalidate();
    repaint();
  }

  private static List<Text> counts(Referee referee, Score score) {
    return referee.board().seats().stream()
        .map(seat -> UI_GAME.text("score.seat", referee.name(seat), score.of(seat)))
        .toList();
  }

  private void addHeading(Text name) {
    PlainLabel heading = new PlainLabel(Language.say(name)).styled(TextStyle.BODY, Tone.MUTED);
    add(heading, stacked && !headings.isEmpty() ? "newline" : "");
    headings.add(heading);
  }

  private PlainLabel count(Board played, Score score, Seat seat) {
    PlainLabel count = new PlainLabel(String.valueOf(score.of(seat)));
    count.setName(getName() + "." + score.id() + "." + seat.id());
    count.setIcon(
        new FigureIcon(
            1,
            palette -> List.of(new Figures(played, null, palette).piece(seat.plain())),
            () -> count.getFont().getSize() * 4 / 3));
    return count.styled(TextStyle.STRONG, Tone.TEXT);
  }

  /** Returns how many lines it needs: none for a game that counts nothing. */
  public int lines() {
    return lines;
  }

  @Override
  public void updateUI() {
    super.updateUI();
    fitted = new Dimension(); // A new theme gives the labels their usual fonts again.
  }

  /** The text is as large as the height allows, and shrinks until it fits the width. */
  @Override
  public void doLayout() {
    if (!getSize().equals(fitted)) {
      fitted = getSize();
      int size = getHeight() / Math.max(1, lines) * 2 / 3;
      do {
        setTextSize(Math.max(SMALLEST_TEXT, size));
      } while (getLayout().preferredLayoutSize(this).width > getWidth() && --size >= SMALLEST_TEXT);
    }
    super.doLayout();
  }

  private void setTextSize(int size) {
    for (Component part : getComponents()) {
      PlainLabel label = (PlainLabel) part;
      int heading = headings.indexOf(label);
      int before = heading < 0 ? size / 2 : heading > 0 && !stacked ? size * 3 / 2 : 0;
      label.setFont(label.getFont().deriveFont(heading < 0 ? size : size * 0.85f));
      label.setIconTextGap(size / 4);
      label.setBorder(BorderFactory.createEmptyBorder(1, before, 1, 0));
    }
    ((MigLayout) getLayout()).invalidateLayout(this);
  }
}
