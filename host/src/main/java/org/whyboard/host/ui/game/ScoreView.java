package org.whyboard.host.ui.game;

import static org.whyboard.host.text.Messages.UI_GAME;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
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
  private final boolean stacked;
  private final List<JPanel> groups = new ArrayList<>();
  private List<String> spoken = List.of();
  private @Nullable Board board;

  /** Nearly every game counts something, so room is kept until the rules have said. */
  private int lines = 1;

  /** Creates a view with its counts side by side, or each on a line of its own. */
  public ScoreView(String name, boolean stacked) {
    super(null);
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
    groups.clear();
    for (Score score : scores) {
      JPanel group = group(score.name());
      for (Seat seat : referee.board().seats()) {
        PlainLabel count = value(String.valueOf(score.of(seat)));
        count.setName(getName() + "." + score.id() + "." + seat.id());
        count.setIcon(
            new FigureIcon(
                1,
                palette -> List.of(new Figures(referee.board(), null, palette).piece(seat.plain())),
                () -> count.getFont().getSize() * 4 / 3));
        group.add(count);
      }
    }
    if (referee.moveLimit() > 0) {
      group(UI_GAME.text("score.moves")).add(value(Language.say(used)));
    }
    revalidate();
    repaint();
  }

  private static List<Text> counts(Referee referee, Score score) {
    return referee.board().seats().stream()
        .map(seat -> UI_GAME.text("score.seat", referee.name(seat), score.of(seat)))
        .toList();
  }

  private JPanel group(Text heading) {
    JPanel group = new JPanel(new MigLayout("insets 0, gap 0, aligny center"));
    group.setOpaque(false);
    group.add(new PlainLabel(Language.say(heading)).styled(TextStyle.BODY, Tone.MUTED));
    groups.add(group);
    add(group);
    return group;
  }

  private static PlainLabel value(String text) {
    return new PlainLabel(text).styled(TextStyle.STRONG, Tone.TEXT);
  }

  /** Returns how many lines it needs: none for a game that counts nothing. */
  public int lines() {
    return lines;
  }

  /** The text is as large as the height allows, and shrinks until it fits the width. */
  @Override
  public void doLayout() {
    int line = getHeight() / Math.max(1, lines);
    int size = line * 2 / 3;
    int width = widthAt(size);
    while (width > getWidth() && size > 8) {
      width = widthAt(--size);
    }
    int x = stacked ? 0 : (getWidth() - width) / 2;
    int y = 0;
    for (JPanel group : groups) {
      Dimension wanted = group.getPreferredSize();
      group.setBounds(x, y + (line - wanted.height) / 2, wanted.width, wanted.height);
      group.doLayout();
      x += stacked ? 0 : wanted.width + 2 * size;
      y += stacked ? line : 0;
    }
  }

  private int widthAt(int size) {
    int widest = 0;
    int sum = -2 * size;
    for (JPanel group : groups) {
      for (Component part : group.getComponents()) {
        PlainLabel label = (PlainLabel) part;
        boolean heading = part.equals(group.getComponent(0));
        Font font = label.getFont().deriveFont(heading ? size * 0.85f : size);
        // Setting a border always asks for another layout.
        if (!font.equals(label.getFont()) || label.getBorder() == null) {
          label.setFont(font);
          label.setIconTextGap(size / 4);
          label.setBorder(BorderFactory.createEmptyBorder(0, heading ? 0 : size * 2 / 3, 0, 0));
        }
      }
      widest = Math.max(widest, group.getPreferredSize().width);
      sum += group.getPreferredSize().width + 2 * size;
    }
    return stacked ? widest : sum;
  }
}
