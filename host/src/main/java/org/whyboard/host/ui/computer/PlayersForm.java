package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.ui.board.FigureIcon;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Fields;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** The choice of a player for each seat of one game, and of alliances where it allows them. */
final class PlayersForm {
  private static final List<Optional<Level>> PLAYERS =
      Stream.concat(Stream.of(Optional.<Level>empty()), Stream.of(Level.values()).map(Optional::of))
          .toList();

  private final JPanel panel = new Fields(6, 4);
  private final Map<Seat, JComboBox<ComboItem<Optional<Level>>>> seats = new HashMap<>();
  private final Map<Alliances.Pair, JCheckBox> pairs = new HashMap<>();
  private final Session session;
  private final Seating seating;
  private Snapshot now;

  PlayersForm(Session session, Seating seating, Snapshot first) {
    this.session = session;
    this.seating = seating;
    now = first;
    Referee referee = first.referee();
    panel.add(heading("players"), "span, wmin 0");
    for (Seat seat : referee.board().seats()) {
      JComboBox<ComboItem<Optional<Level>>> box =
          ComboItem.box(
              "player." + seat.id(),
              PLAYERS,
              PlayersForm::name,
              Optional.empty(),
              level -> choose(seat, level));
      seats.put(seat, box);
      SeatLabel.row(panel, referee, seat, box);
    }
    List<Alliances.Pair> possible = Alliances.possibleIn(referee);
    if (!possible.isEmpty()) {
      JPanel grid = new JPanel(new MigLayout("insets 0, wrap 3, fillx, gap 4 2"));
      possible.forEach(pair -> grid.add(allianceBox(referee, pair), "wmin 0"));
      panel.add(heading("alliances"), "span, wmin 0, gaptop 8");
      panel.add(grid, "span, growx, wmin 0");
    }
  }

  static PlainLabel heading(String key) {
    return new PlainLabel(UI_COMPUTER.say(key)).styled(TextStyle.STRONG, Tone.TEXT);
  }

  JComponent component() {
    return panel;
  }

  boolean isFor(Referee referee) {
    return now.referee().equals(referee);
  }

  void show(Snapshot snapshot) {
    now = snapshot;
    seats.forEach(
        (seat, box) -> {
          int index = PLAYERS.indexOf(seating.levelOf(now, seat));
          if (box.getSelectedIndex() != index) {
            box.setSelectedIndex(index);
          }
        });
    Alliances alliances = RecordedAlliances.at(now.node());
    pairs.forEach(
        (pair, box) -> {
          box.setSelected(alliances.pairs().contains(pair));
          box.setEnabled(now.preview() == null);
        });
  }

  private static String name(Optional<Level> level) {
    return UI_COMPUTER.say("player." + level.map(Level::id).orElse("person"));
  }

  private void choose(Seat seat, Optional<Level> level) {
    if (!level.equals(seating.levelOf(now, seat))) {
      seating.choose(now, seat, level);
    }
  }

  /** Two pieces stand for the pair, because two names do not fit in every language. */
  private JComponent allianceBox(Referee referee, Alliances.Pair pair) {
    String name =
        UI_COMPUTER.say("alliance", referee.name(pair.first()), referee.name(pair.second()));
    JCheckBox box = new JCheckBox();
    box.setName("allies." + pair.first().id() + "." + pair.second().id());
    box.getAccessibleContext().setAccessibleName(name);
    box.setToolTipText(PlainLabel.literal(name));
    box.addActionListener(event -> declare(pair, box.isSelected()));
    pairs.put(pair, box);
    JLabel pieces =
        new JLabel(FigureIcon.pieces(referee.board(), List.of(pair.first(), pair.second())));
    pieces.setToolTipText(box.getToolTipText());
    pieces.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            box.doClick(0);
          }
        });
    JPanel both = new JPanel(new MigLayout("insets 0, gap 1"));
    both.add(box);
    both.add(pieces);
    return both;
  }

  private void declare(Alliances.Pair pair, boolean allied) {
    Node node = now.node();
    Alliances old = RecordedAlliances.at(node);
    session
        .editor()
        .change(
            UI_COMPUTER.text("alliance.edit"),
            () -> RecordedAlliances.set(node, allied ? old.with(pair) : old.without(pair)));
  }
}
