package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import net.miginfocom.swing.MigLayout;
import org.whyboard.host.computer.Level;
import org.whyboard.host.computer.Match;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.plugin.InstalledGame;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Act;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Buttons;
import org.whyboard.host.ui.kit.Column;
import org.whyboard.host.ui.kit.ComboItem;
import org.whyboard.host.ui.kit.Fields;
import org.whyboard.host.ui.kit.Forms;
import org.whyboard.host.ui.kit.Glyph;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.host.ui.shell.OptionsForm;
import org.whyboard.rules.Game;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;

/** What to play in an experiment: the game, its options and players, and how often. */
final class ExperimentForm {
  private final Column column =
      new Column(new MigLayout("insets 0 0 0 8, wrap, fillx, gap 0 8", "[0, grow, fill]"));
  private final JPanel counts = form();
  private final JPanel details = form();
  private final JSpinner gameCount = Spinners.of("experiment.games", 1000, 1, Match.MOST_GAMES);
  private final JSpinner seed = Spinners.of("experiment.seed", 1, 0, Integer.MAX_VALUE);
  private final JCheckBox rotate = box("experiment.rotate");
  private final JCheckBox fromBoard = box("experiment.from-board");
  private final List<Level> players = new ArrayList<>();
  private final Session session;
  private final Games games;
  private final Notices notices;

  private Referee referee;
  private OptionsForm options;

  /** The game that was chosen last, whose rules may still be on their way. */
  private String chosenId;

  ExperimentForm(Session session, Games games, Notices notices, Referee first) {
    this.session = session;
    this.games = games;
    this.notices = notices;

    referee = first;
    chosenId = first.gameId();
    options = new OptionsForm(first, () -> {});
    List.of(counts, details).forEach(part -> column.add(part, "wmin 0"));
    addMoreOptions();
    layOutCounts();
    layOutDetails();
    listGames();
  }

  /** The seed matters only to somebody who repeats an experiment, so it starts folded away. */
  private void addMoreOptions() {
    JPanel more = form();
    Forms.row(more, UI_COMPUTER.say("experiment.seed"), seed);
    more.setVisible(false);
    Runnable fold = () -> more.setVisible(!more.isVisible());
    Act act = Act.of("experiment.more", UI_COMPUTER.text("experiment.more"), fold);
    column.add(Buttons.flat(act.icon(Glyph.DOWN).selected(false), true), "growx 0");
    column.add(more, "wmin 0, hidemode 3");
  }

  JComponent component() {
    return column.scrolling();
  }

  /** Lists the installed games, which loads their plugins, off the event thread. */
  void listGames() {
    Background.run(games::all, this::offer, notices::report);
  }

  /**
   * Reads the form. The result runs the rules, so call it off the event thread.
   *
   * @throws InputException if a number is out of range
   */
  Supplier<Match> read() {
    int count = Spinners.read(gameCount, UI_COMPUTER.text("experiment.games"));
    int firstSeed = Spinners.read(seed, UI_COMPUTER.text("experiment.seed"));
    Game game = referee.game();
    String chosen = options.options();
    String position = fromBoard.isSelected() ? positionOnBoard() : null;
    List<Level> levels = List.copyOf(players);
    boolean rotating = rotate.isSelected();
    return () -> {
      Referee rules = Referee.of(game, chosen);
      State start =
          position == null ? rules.start() : rules.start(rules.board().position(position));
      return new Match(start, levels, count, firstSeed, rotating);
    };
  }

  Game game() {
    return referee.game();
  }

  /** The position goes as text, so that it can be tried under a variant with the same board. */
  private String positionOnBoard() {
    Snapshot now = session.now();
    return now.state().position().toString();
  }

  private void offer(List<InstalledGame> installed) {
    counts.removeAll();
    if (!installed.isEmpty()) {
      InstalledGame current =
          installed.stream()
              .filter(game -> game.id().equals(chosenId))
              .findFirst()
              .orElse(installed.get(0));
      Forms.row(
          counts,
          UI_COMPUTER.say("experiment.game"),
          ComboItem.box(
              "experiment.game",
              installed,
              game -> Language.say(game.name()),
              current,
              this::choose));
      choose(current);
    }
    layOutCounts();
  }

  private void layOutCounts() {
    Forms.row(counts, UI_COMPUTER.say("experiment.games"), gameCount);
    column.revalidate();
  }

  private void choose(InstalledGame game) {
    chosenId = game.id();
    if (game.game().equals(referee.game())) {
      return;
    }
    Background.run(
        game.game(),
        job -> Referee.of(game.game()),
        loaded -> {
          if (game.id().equals(chosenId)) {
            referee = loaded;
            options = new OptionsForm(loaded, () -> {});
            layOutDetails();
          }
        },
        notices::report);
  }

  private void layOutDetails() {
    details.removeAll();
    List<Seat> seats = referee.board().seats();
    if (players.size() != seats.size()) {
      players.clear();
      players.addAll(Collections.nCopies(seats.size(), Level.EASY));
    }
    details.add(PlayersForm.heading("players"), "span, gaptop 4");
    for (Seat seat : seats) {
      JComponent box =
          ComboItem.box(
              "experiment.player." + seat.id(),
              List.of(Level.values()),
              level -> Language.say(level.title()),
              players.get(seat.index()),
              level -> players.set(seat.index(), level));
      SeatLabel.row(details, referee, seat, box);
    }
    details.add(rotate, "span, wmin 0");
    details.add(PlayersForm.heading("experiment.rules"), "span, gaptop 8");
    details.add(fromBoard, "span, wmin 0");
    details.add(options.component(), "span, growx, wmin 0");
    column.revalidate();
    column.repaint();
  }

  private static JPanel form() {
    return new Fields(12, 4);
  }

  private static JCheckBox box(String name) {
    JCheckBox box = new JCheckBox(UI_COMPUTER.say(name));
    box.setName(name);
    return box;
  }
}
