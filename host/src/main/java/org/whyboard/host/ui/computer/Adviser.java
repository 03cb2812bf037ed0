package org.whyboard.host.ui.computer;

import static org.whyboard.host.text.Messages.UI_COMPUTER;

import java.util.List;
import java.util.stream.IntStream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Alliances;
import org.whyboard.host.computer.Hint;
import org.whyboard.host.computer.RecordedAlliances;
import org.whyboard.host.computer.Solver;
import org.whyboard.host.play.Session;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.record.Node;
import org.whyboard.host.record.Preview;
import org.whyboard.host.record.Shape;
import org.whyboard.host.task.Job;
import org.whyboard.host.ui.kit.Background;
import org.whyboard.host.ui.shell.Notices;
import org.whyboard.rules.Cell;
import org.whyboard.rules.Move;
import org.whyboard.rules.Text;

/** Answers "Hint" and "Can it be forced?", and drops the answer when the board moves on. */
final class Adviser {
  private final Session session;
  private final Notices notices;

  private final Runnable changed;
  private @Nullable Node asked;
  private @Nullable Background search;
  private @Nullable Text status;
  private @Nullable Advice advice;

  /** What is known if a search for a forced win is stopped now. */
  private @Nullable Advice soFar;

  /** Tells a search's progress from that of one that was stopped. */
  private int searches;

  Adviser(Session session, Notices notices, Runnable changed) {
    this.session = session;
    this.notices = notices;

    this.changed = changed;
  }

  void follow(Snapshot now) {
    if (!now.home().equals(asked)) {
      cancel();
      advice = null;
      asked = null;
    }
  }

  @Nullable Advice advice() {
    return advice;
  }

  /** Returns what is being worked on, or null if nothing. */
  @Nullable Text status() {
    return status;
  }

  void hint(Snapshot now) {
    Alliances alliances = RecordedAlliances.at(now.node());
    start(
        now,
        UI_COMPUTER.text("hint.working"),
        job ->
            Advice.of(
                "hint.title",
                Hint.suggest(now.state(), alliances, job),
                now.node(),
                approach(now)));
  }

  void solve(Snapshot now, int plies) {
    int number = searches + 1;
    start(
        now,
        UI_COMPUTER.text("solve.working", 1, plies),
        job ->
            new Solver(job)
                .win(
                    now.state(),
                    plies,
                    depth -> SwingUtilities.invokeLater(() -> cleared(number, now, depth, plies)))
                .map(win -> forcedWin(now, win))
                .orElseGet(() -> noWin(now, plies)));
  }

  /** Ends the search, and shows what it has proved by now. */
  void stop() {
    advice = soFar;
    cancel();
    changed.run();
  }

  void cancel() {
    if (search != null) {
      search.cancel();
    }
    search = null;
    status = null;
    soFar = null;
  }

  private void start(Snapshot now, Text working, Job.Work<Advice> work) {
    if (now.isHandling()) {
      session.input().putBack(); // A refusal's marks would cross the answer's arrow.
    }
    cancel();
    searches++;
    asked = now.home();
    advice = null;
    status = working;
    search =
        Background.run(
            now.referee().game(),
            work,
            found -> show(now, found),
            failure -> {
              stop();
              notices.report(failure);
            });
    changed.run();
  }

  private void show(Snapshot then, Advice found) {
    cancel();
    advice = found;
    Snapshot now = session.snapshot();
    if (!found.line().isEmpty()
        && now != null
        && now.state().position().equals(then.state().position())) {
      List<Cell> path = found.line().get(0).cells();
      session.overlay(
          IntStream.range(1, path.size())
              .mapToObj(hop -> new Shape(Shape.Colour.BLUE, path.get(hop - 1), path.get(hop)))
              .toList());
    }
    changed.run();
  }

  private void cleared(int number, Snapshot now, int depth, int plies) {
    if (number == searches && search != null && depth > 0 && depth < plies) {
      soFar = noWin(now, depth);
      status = UI_COMPUTER.text("solve.working", depth + 1, plies);
      changed.run();
    }
  }

  private static Advice forcedWin(Snapshot now, Solver.Win win) {
    Text title = UI_COMPUTER.text("solve.yes", now.referee().name(win.winner()));
    return solution(now, title, win.text(), win.line().moves());
  }

  private static Advice noWin(Snapshot now, int plies) {
    return solution(now, UI_COMPUTER.text("solve.no"), Solver.noWin(now.state(), plies), List.of());
  }

  private static Advice solution(Snapshot now, Text title, Text verdict, List<Move> line) {
    return new Advice(title, List.of(verdict), List.of(), now.node(), approach(now), line);
  }

  private static List<Move> approach(Snapshot now) {
    Preview preview = now.preview();
    return preview == null ? List.of() : preview.moves().subList(0, preview.shown());
  }
}
