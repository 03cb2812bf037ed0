package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.whyboard.host.task.Job;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Builds a {@link Hint}. Whatever it calls proved beyond the move itself, the solver has checked.
 */
final class Reasoning {
  /** How often one proof may ask whether to stop, which it does every few dozen positions. */
  private static final int PATIENCE = 600;

  private static final int SLIGHT_LEAD = 60;
  private static final int CLEAR_LEAD = 250;

  private final ChosenMove choice;
  private final Job job;
  private final State before;
  private final State after;
  private final Referee referee;
  private final Viewpoint viewpoint;
  private final Text mover;
  private final List<Text> proved = new ArrayList<>();
  private final List<Text> estimated = new ArrayList<>();
  private Line line;

  Reasoning(ChosenMove choice, Alliances alliances, Job job) {
    this.choice = choice;
    this.job = job;
    line = choice.line();
    before = line.start();
    after = line.states().get(0);
    referee = before.referee();
    viewpoint = new Viewpoint(before, alliances);
    mover = referee.name(viewpoint.seat());
  }

  Hint hint() {
    Tactics tactics = new Tactics(before, after, viewpoint);
    obligations();
    proved.addAll(tactics.achievements());
    Outcome outcome = after.outcome();
    if (outcome != null) {
      proved.add(outcome.text());
    } else if (choice.depth() == 0) {
      estimated.add(COMPUTER.text("chance"));
    } else {
      Optional<Text> result = forcedResult();
      tactics.prevention().ifPresent(proved::add);
      Optional<Text> preparation = tactics.backstop(line.moves()).or(tactics::threat);
      preparation.ifPresent(proved::add);
      forcedReply();
      if (result.isEmpty()) {
        onlyDefence();
        payoff(gain -> !tactics.wasOpen(gain) && (preparation.isEmpty() || gain.harmsPiece()));
        Placement placement = new Placement(before, after, viewpoint);
        placement.squeeze().ifPresent(proved::add);
        placement.corner().ifPresent(estimated::add);
        if (proved.isEmpty() && estimated.isEmpty()) {
          tactics.route().ifPresentOrElse(proved::add, () -> estimated.add(COMPUTER.text("quiet")));
        }
        outlook();
      } else {
        payoff(gain -> gain.kind() == Gain.Kind.REMOVAL);
        proved.add(result.get());
      }
    }
    return new Hint(line, List.copyOf(proved), List.copyOf(estimated));
  }

  private void obligations() {
    Reason compulsion = before.compulsion();
    if (compulsion != null) {
      proved.add(COMPUTER.text("compelled", mover, before.moveCount(), referee.name(compulsion)));
    } else if (before.moveCount() == 1) {
      proved.add(COMPUTER.text("only-move", mover));
    }
    if (viewpoint.betrays(before.position(), choice.move())) {
      proved.add(COMPUTER.text("ally.unavoidable", mover));
    } else if (before.moves().stream().anyMatch(m -> viewpoint.betrays(before.position(), m))) {
      proved.add(COMPUTER.text("ally.spared", mover));
    }
  }

  /** Proves the end that the search saw, and puts the proof's line in place of the expected one. */
  private Optional<Text> forcedResult() {
    Outcome end = line.end().outcome();
    if (end == null || end.winners().isEmpty()) {
      return Optional.empty();
    }
    boolean ours = end.winners().contains(viewpoint.seat());
    Seat winner = ours ? viewpoint.seat() : end.winners().get(0);
    Horizon rest = Horizon.plies(line.plies() - 1);
    Optional<Line> proof = prove(solver -> solver.shortest(after, Aim.win(winner), rest));
    proof.ifPresent(found -> line = new Line(before, found.end()));
    String key = ours ? "forced.win" : "forced.loss";
    return proof.map(found -> COMPUTER.text(key, referee.name(winner), line.plies()));
  }

  private void forcedReply() {
    Reason compulsion = after.compulsion();
    Seat next = after.position().toMove();
    if (compulsion != null && !viewpoint.isFriend(next) && after.moveCount() <= 3) {
      proved.add(
          COMPUTER.text("compels", referee.name(next), after.moves(), referee.name(compulsion)));
    }
  }

  /** Says so if every other move lets one foe force a win within two rounds. */
  private void onlyDefence() {
    int plies = Math.min(choice.depth(), 2 * referee.board().seats().size());
    for (Seat foe : referee.board().seats()) {
      if (before.moveCount() > 1 && !viewpoint.isFriend(foe)) {
        List<Move> losing =
            prove(
                    solver ->
                        Optional.of(solver.firstMoves(before, Aim.win(foe), Horizon.plies(plies))))
                .orElse(List.of());
        if (losing.size() == before.moveCount() - 1 && !losing.contains(choice.move())) {
          proved.add(COMPUTER.text("only-defence", referee.name(foe)));
          return;
        }
      }
    }
  }

  /** Names the first good thing in the expected line, as proved if no defence avoids it. */
  private void payoff(Predicate<Gain> isNews) {
    List<State> states = line.states();
    for (int plies = 1; plies < states.size(); plies++) {
      Optional<Gain> best =
          Gain.of(states.get(plies)).stream()
              .filter(
                  gain ->
                      gain.favours(viewpoint) && isOurDoing(gain) && gain.kind() != Gain.Kind.WIN)
              .filter(isNews)
              .min(Comparator.comparing(Gain::kind));
      if (best.isPresent()) {
        Gain gain = best.get();
        boolean landing = gain.kind() == Gain.Kind.REMOVAL && gain.isOnLanding();
        if (isForced(gain, plies)) {
          proved.add(gain.text(referee, landing ? "forces-onto" : "forces"));
        } else {
          estimated.add(gain.text(referee, "expects"));
        }
        return;
      }
    }
  }

  /** One foe capturing from another is not much of a plan. */
  private boolean isOurDoing(Gain gain) {
    return viewpoint.isFriend(gain.mover())
        || (gain.kind() != Gain.Kind.CAPTURE && gain.kind() != Gain.Kind.CHOICE);
  }

  private boolean isForced(Gain gain, int plies) {
    Aim aim =
        Aim.state(
            viewpoint.seat(),
            state -> state.ply() > after.ply() && Gain.of(state).stream().anyMatch(gain::matches));
    return prove(solver -> Optional.of(solver.forces(after, aim, Horizon.plies(plies))))
        .orElse(false);
  }

  private void outlook() {
    int lead = Math.abs(choice.score());
    String size = lead < SLIGHT_LEAD ? "level" : lead < CLEAR_LEAD ? "slightly" : "well";
    String side = lead < SLIGHT_LEAD ? "" : choice.score() > 0 ? "-ahead" : "-behind";
    estimated.add(COMPUTER.text("outlook." + size + side, mover, choice.depth()));
  }

  /** Runs a proof on one thread, and gives it up after the same amount of work on any machine. */
  private <T> Optional<T> prove(Function<Solver, Optional<T>> proof) {
    AtomicInteger asked = new AtomicInteger();
    try {
      return proof.apply(new Solver(() -> job.isCancelled() || asked.incrementAndGet() > PATIENCE));
    } catch (CancellationException stopped) {
      if (asked.get() <= PATIENCE) {
        throw stopped;
      }
      return Optional.empty();
    }
  }
}
