package org.whyboard.host.ui.soak;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.whyboard.host.play.Cause;
import org.whyboard.host.play.Snapshot;
import org.whyboard.host.present.Presentation;
import org.whyboard.host.ui.app.AppFixture;
import org.whyboard.rules.Move;

/** Counts where the random actions fell, and the moves that they made. Use on the event thread. */
final class Tally {
  private static final List<String> USES =
      List.of(
          "projector",
          "projector, lesson",
          "projector, question",
          "projector, moves made",
          "what if",
          "review",
          "practice",
          "comparing",
          "reversi, pieces placed",
          "morris, pieces placed",
          "morris, pieces chosen");

  private final AppFixture app;
  private final Map<String, Integer> counts = new LinkedHashMap<>();

  Tally(AppFixture app, List<String> games) {
    this.app = app;
    Stream.concat(games.stream(), USES.stream()).forEach(name -> counts.put(name, 0));
    app.session().listen(this::countMove);
  }

  /** Notes what the next action is going to meet. */
  void countAction() {
    Snapshot now = app.session().now();
    Presentation slides = now.presentation();
    count(now.referee().gameId(), true);
    count("projector", now.isFullScreen());
    count("projector, lesson", now.isFullScreen() && now.document().isLesson());
    count("projector, question", now.isFullScreen() && slides != null && slides.isAsking());
    count("what if", now.reply() != null);
    count("review", app.showing("review") != null);
    count("practice", slides != null && slides.heading().key().equals("practice.heading"));
    count("comparing", app.showing("compare") != null);
  }

  private void countMove(Snapshot now) {
    Move move = now.state().lastMove();
    if (now.cause() == Cause.PLAYED
        && move != null
        && !now.computerSeats()
            .contains(requireNonNull(now.state().previous()).position().toMove())) {
      count("projector, moves made", now.isFullScreen());
      count(now.referee().gameId() + ", pieces placed", move.isPlacing());
      count(now.referee().gameId() + ", pieces chosen", !move.chosen().isEmpty());
    }
  }

  private void count(String name, boolean met) {
    counts.computeIfPresent(name, (key, count) -> met ? count + 1 : count);
  }

  Map<String, Integer> counts() {
    return new LinkedHashMap<>(counts);
  }
}
