package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Match;
import org.whyboard.host.computer.MatchCsv;
import org.whyboard.host.computer.Tally;
import org.whyboard.host.play.Session;
import org.whyboard.host.plugin.Games;
import org.whyboard.host.text.Language;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.kit.Dialogs;
import org.whyboard.host.ui.kit.FileDialogs;
import org.whyboard.host.ui.kit.PlainLabel;
import org.whyboard.host.ui.kit.PlainText;
import org.whyboard.host.ui.kit.StandardDialog;
import org.whyboard.host.ui.kit.TextStyle;
import org.whyboard.host.ui.kit.Tone;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Game;
import org.whyboard.rules.InputException;
import org.whyboard.rules.Referee;

/** Plays many games and charts them as they finish. Earlier runs stay in tabs, for comparing. */
final class ExperimentWindow {
  private static final int REFRESH_MILLIS = 400;
  private static final int MOST_RUNS = 6;

  private final ExperimentForm form;
  private final JTabbedPane tabs = new JTabbedPane(JTabbedPane.TOP, JTabbedPane.SCROLL_TAB_LAYOUT);
  private final List<TallyView> views = new ArrayList<>();
  private final PlainText welcome =
      new PlainText(UI_COMPUTER.say("experiment.welcome")).styled(TextStyle.LARGE, Tone.MUTED);
  private final JProgressBar progress = new JProgressBar();
  private final PlainLabel count = new PlainLabel("");
  private final Timer refresh = new Timer(REFRESH_MILLIS, event -> showResults());
  private final StandardDialog dialog;
  private final JButton save;
  private final JButton stop;
  private final JButton start;
  private Queue<Match.Result> results = new ConcurrentLinkedQueue<>();
  private @Nullable Background running;
  private int runs;

  ExperimentWindow(
      JFrame frame,
      Session session,
      Games games,
      Notices notices,
      Referee referee,
      Runnable closed) {
    form = new ExperimentForm(session, games, notices, referee);
    dialog =
        new StandardDialog(frame, "experiments", UI_COMPUTER.text("experiment.title"), content());
    save = dialog.button("experiment.save", UI_COMPUTER.text("experiment.save"), this::save);
    dialog.button("close", UI_COMPUTER.text("close"), this::close);
    stop = dialog.button("experiment.stop", UI_COMPUTER.text("stop"), this::finish);
    start =
        dialog.mainButton("experiment.start", UI_COMPUTER.text("experiment.start"), this::start);
    tabs.addChangeListener(event -> enableButtons());
    enableButtons();
    Runnable stopListening = games.listen(() -> SwingUtilities.invokeLater(form::listGames));
    dialog.onClosed(
        () -> {
          stopListening.run();
          finish();
          closed.run();
        });
  }

  void show() {
    if (dialog.window().isShowing()) {
      dialog.window().toFront();
    } else {
      dialog.show();
    }
  }

  void close() {
    finish();
    dialog.close();
  }

  private JComponent content() {
    JPanel panel =
        new JPanel(
            new MigLayout(
                "insets 16 20 12 20, fill, hidemode 3, gap 8",
                "[310!, fill][0:640:, grow, fill]",
                "[0:580:, grow, fill][]"));
    tabs.setName("experiment.runs");
    tabs.setVisible(false);
    count.setName("experiment.count");
    progress.getAccessibleContext().setAccessibleName(UI_COMPUTER.say("experiment.progress"));
    progress.setVisible(false);
    panel.add(form.component(), "cell 0 0 1 2, h 0:0:, growy");
    panel.add(welcome, "cell 1 0, wmin 0, growy 0, aligny center, gapx 4% 4%");
    panel.add(tabs, "cell 1 0, w 0:0:, h 0:0:");
    panel.add(progress, "cell 1 1, growx");
    panel.add(count, "cell 1 1, growx 0");
    return panel;
  }

  private void start() {
    try {
      Supplier<Match> plan = form.read();
      Game game = form.game();
      running = Background.run(game, job -> plan.get(), this::play, this::fail);
      enableButtons();
    } catch (InputException e) {
      Dialogs.error(dialog.window(), e);
    }
  }

  private void play(Match match) {
    if (views.size() == MOST_RUNS) {
      views.remove(0);
      tabs.remove(0);
    }
    TallyView view = new TallyView(match);
    Referee referee = match.start().referee();
    views.add(view);
    tabs.addTab(
        PlainLabel.literal(UI_COMPUTER.say("experiment.run", ++runs, referee.name())),
        view.component());
    tabs.setSelectedComponent(view.component());
    welcome.setVisible(false);
    tabs.setVisible(true);
    progress.setVisible(true);
    progress.setMaximum(match.games());
    Queue<Match.Result> finished = new ConcurrentLinkedQueue<>();
    results = finished;
    running =
        Background.run(
            referee.game(), job -> match.run(finished::add, job), tally -> finish(), this::fail);
    refresh.start();
    showResults();
  }

  /** Ends the run, if need be early, and keeps the games that were finished. */
  private void finish() {
    if (running != null) {
      running.cancel();
      running = null;
    }
    if (refresh.isRunning()) {
      refresh.stop();
      showResults();
    }
    enableButtons();
  }

  private void fail(Throwable failure) {
    finish();
    Dialogs.error(dialog.window(), failure);
  }

  private void showResults() {
    TallyView view = views.get(views.size() - 1);
    Match match = view.tally().match();
    view.show(new Tally(match, List.copyOf(results)));
    int played = view.tally().games();
    progress.setValue(played);
    boolean stopped = running == null && played < match.games();
    count.setText(
        UI_COMPUTER.say(
            stopped ? "experiment.stopped" : "experiment.count", played, match.games()));
    enableButtons();
  }

  private void enableButtons() {
    start.setEnabled(running == null);
    stop.setEnabled(running != null);
    save.setEnabled(tabs.getSelectedIndex() >= 0 && selected().games() > 0);
  }

  private Tally selected() {
    return views.get(Math.min(tabs.getSelectedIndex(), views.size() - 1)).tally();
  }

  private void save() {
    Tally tally = selected();
    String name = tally.match().start().referee().gameId();
    Path file =
        FileDialogs.save(
            dialog.window(),
            UI_COMPUTER.text("experiment.save.title"),
            UI_COMPUTER.text("experiment.save.kind"),
            name,
            "csv");
    if (file != null) {
      Background.run(
          () -> {
            MatchCsv.save(tally, file, Language.current());
            return file;
          },
          saved -> count.setText(UI_COMPUTER.say("experiment.saved", saved.getFileName())),
          failure -> Dialogs.error(dialog.window(), failure));
    }
  }
}
