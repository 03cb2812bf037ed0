package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whyboard.host.computer.Statement.Kind;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Reason;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/**
 * Builds a {@link Hint}. It first settles the line, and then names only what the move does or makes
 * possible in that line. Whatever it calls proved beyond the move itself, the solver has checked.
 */
final class Reasoning {
  /** How far a side's share must be from an even one, as a fraction of that, to be worth a word. */
  private static final double SLIGHT_LEAD = 0.15;

  private static final double CLEAR_LEAD = 0.5;

  /** With no more moves than this, each is checked for a loss even if nothing is threatened. */
  private static final int FEW_MOVES = 5;

  private final Analysis analysis;
  private final ChosenMove choice;
  private final State before;
  private final State after;
  private final Referee referee;
  private final Viewpoint viewpoint;
  private final Text mover;
  private final List<Statement> reasons = new ArrayList<>();
  private Line line;

  /** What is said of a move that has no other reason. */
  private Statement lastResort = new Statement(Kind.NONE, false, COMPUTER.text("quiet"));

  Reasoning(Analysis analysis, ChosenMove choice) {
    this.analysis = analysis;
    this.choice = choice;
    line = choice.line();
    before = line.start();
    after = line.first();
    referee = before.referee();
    viewpoint = analysis.viewpoint;
    mover = referee.name(viewpoint.seat());
  }

  Hint hint() {
    obligations();
    Forecast forecast = analysis.after(choice.move()).forecast();
    if (choice.depth() == 0 && !forecast.isWinFor(viewpoint.seat())) {
      add(Kind.CHANCE, false, "chance");
      reasons.addAll(new Tactics(new Line(before, after), viewpoint).achievements());
    } else if (forecast.winner() != null) {
      result(forecast);
    } else {
      defence(forecast);
      undecided();
    }
    reasons.sort(Comparator.comparing(Statement::kind));
    return new Hint(line, List.copyOf(reasons));
  }

  private void obligations() {
    Reason compulsion = before.compulsion();
    Kind kind = before.moveCount() == 1 ? Kind.FORCED : Kind.RULE;
    if (compulsion != null) {
      add(kind, true, "compelled", mover, before.moveCount(), referee.name(compulsion));
    } else if (before.moveCount() == 1) {
      add(kind, true, "only-move", mover);
    }
    long betrayals =
        before.moves().stream().filter(move -> viewpoint.betrays(before.position(), move)).count();
    if (viewpoint.betrays(before.position(), choice.move())) {
      String key = betrayals == before.moveCount() ? "ally.unavoidable" : "ally.betrayed";
      add(Kind.ALLIANCE, true, key, mover);
    } else if (betrayals > 0) {
      add(Kind.ALLIANCE, true, "ally.spared", mover);
    }
  }

  /** Tells a win or a loss that is forced, and puts its proof in place of the expected line. */
  private void result(Forecast forecast) {
    Solver.Win win = forecast.win(analysis.job);
    line = new Line(before, win.line().end());
    Tactics tactics = new Tactics(line, viewpoint);
    reasons.addAll(tactics.achievements());
    Text winner = referee.name(win.winner());
    if (!forecast.isWinFor(viewpoint.seat())) {
      boolean hopeless =
          analysis.after(analysis.best().move()).forecast().isLossFor(viewpoint.seat());
      add(Kind.LOSES, true, hopeless ? "forced.lost" : "forced.loss", winner, win.moves());
    } else if (after.outcome() != null) {
      reasons.add(new Statement(Kind.WINS, true, win.ending()));
    } else {
      add(Kind.WINS, true, "forced.win", winner, win.moves());
      Link.in(line).stream()
          .filter(link -> link.kind() != Link.Kind.OTHER)
          .filter(link -> viewpoint.isFriend(Line.moverOf(link.later())))
          .findFirst()
          .ifPresent(link -> reasons.add(new Statement(Kind.PROGRESS, true, link.text("helps"))));
      payoff(new Exchange(line, viewpoint), /* onlyRemovals= */ true);
      forcedReply();
    }
    if (after.outcome() == null) {
      Cooperation.inWin(after, win.winner()).ifPresent(reasons::add);
    }
  }

  /** Says so if other moves would let a rival force a win, and this one does not. */
  private void defence(Forecast forecast) {
    Optional<Forecast> threat = analysis.threat().filter(one -> one.plies() <= forecast.plies());
    boolean worthIt = threat.isPresent() || before.moveCount() <= FEW_MOVES;
    Defences defences =
        Defences.of(
            before,
            threat.orElse(forecast).plies() + 1,
            worthIt ? analysis.budget() : analysis.smallBudget());
    Optional<Move> tempting = analysis.passedOverFor(choice);
    List<Move> losing =
        Stream.concat(
                tempting.stream(),
                before.moves().stream().filter(move -> !defences.moves().contains(move)))
            .distinct()
            .toList();
    if (losing.isEmpty() || losing.contains(choice.move())) {
      return;
    }
    Forecast stopped = threat.orElseGet(() -> analysis.after(losing.get(0)).forecast());
    if (!stopped.isLossFor(viewpoint.seat())) {
      return;
    }
    Solver.Win win = stopped.win(analysis.job);
    Text foe = referee.name(win.winner());
    if (threat.isPresent()) {
      add(Kind.STOPS_WIN, true, "stops", foe, win.moves(), win.winnersMoves());
      Optional<Parry> parry = Parry.of(analysis, choice.move(), win);
      parry.ifPresent(found -> reasons.add(new Statement(Kind.STOPS_WIN, true, found.text())));
      line = parry.map(Parry::line).filter(shown -> shown.plies() > 1).orElse(line);
    }
    if (losing.size() == before.moveCount() - 1) {
      add(Kind.STOPS_WIN, true, "only-defence");
    } else if (threat.isEmpty()) {
      Text avoids = COMPUTER.text("avoids", mover, losing.size(), losing.get(0), foe);
      lastResort = new Statement(Kind.STOPS_WIN, true, avoids);
      if (tempting.isEmpty() && 2 * losing.size() < before.moveCount()) {
        return;
      }
      reasons.add(lastResort);
    }
    Cooperation.inDefence(before, win.winner()).ifPresent(reasons::add);
  }

  private void undecided() {
    Tactics tactics = new Tactics(line, viewpoint);
    reasons.addAll(tactics.achievements());
    Outcome end = line.end().outcome();
    if (end != null && line.plies() == 1) {
      reasons.add(new Statement(Kind.DRAWS, true, end.text()));
      return;
    } else if (end != null && end.winners().isEmpty()) {
      boolean behind = viewpoint.estimate(before.position()) < 0;
      add(behind ? Kind.DRAWS : Kind.OUTLOOK, false, behind ? "draws" : "outlook.draw", end.text());
    }
    Exchange exchange = new Exchange(line, viewpoint);
    tactics.prevention().ifPresent(reasons::add);
    if (!payoff(exchange, /* onlyRemovals= */ false)) {
      tactics.threat().ifPresent(reasons::add);
    }
    Placement placement = new Placement(before, after, viewpoint);
    placement.corner().ifPresent(text -> reasons.add(new Statement(Kind.POSITION, false, text)));
    placement.squeeze().ifPresent(text -> reasons.add(new Statement(Kind.POSITION, true, text)));
    if (reasons.stream().noneMatch(Statement::isReason)) {
      reasons.add(lastResort);
    }
    forcedReply();
    cost(exchange);
    if (reasons.stream().noneMatch(reason -> reason.kind() == Kind.ASSUMES)) {
      Cooperation.inEstimate(before, viewpoint).ifPresent(reasons::add);
    }
    if (end == null) {
      outlook();
    }
  }

  private void forcedReply() {
    Reason compulsion = after.compulsion();
    Seat next = after.position().toMove();
    if (compulsion != null && !viewpoint.isFriend(next) && after.moveCount() <= 3) {
      add(Kind.RULE, true, "compels", referee.name(next), after.moves(), referee.name(compulsion));
    }
  }

  /** Names the best thing in the line that needs this move, as proved if no defence avoids it. */
  private boolean payoff(Exchange exchange, boolean onlyRemovals) {
    List<Link> links = Link.in(line);
    Optional<Exchange.Event> best =
        exchange.won().stream()
            .filter(event -> links.stream().anyMatch(link -> link.later().equals(event.after())))
            .filter(event -> !before.moves().contains(event.gain().move()))
            .filter(event -> !onlyRemovals || event.gain().kind() == Gain.Kind.REMOVAL)
            .filter(event -> !event.gain().harmsPiece() || exchange.balance() > 0)
            .min(Comparator.comparing(event -> event.gain().kind()));
    if (best.isEmpty()) {
      return false;
    }
    Gain gain = best.get().gain();
    boolean forced =
        exchange.isForced(
            best.get(), viewpoint.seat(), new Budget(Effort.LIGHT.proof(), analysis.job));
    boolean landing = gain.kind() == Gain.Kind.REMOVAL && gain.isOnLanding();
    Text text = gain.text(referee, !forced ? "expects" : landing ? "forces-onto" : "forces");
    List<State> approach = exchange.approach(best.get());
    Optional<Link> how =
        links.stream()
            .filter(link -> link.kind() != Link.Kind.OTHER && approach.contains(link.later()))
            .findFirst();
    Text whole = how.map(link -> COMPUTER.text("both", link.text("helps"), text)).orElse(text);
    reasons.add(new Statement(gain.topic(), forced, whole));
    return true;
  }

  /** No piece is given away in the first round without a word. */
  private void cost(Exchange exchange) {
    List<Exchange.Event> lost = Exchange.pieces(exchange.lost());
    if (!lost.isEmpty() && lost.get(0).after().ply() < after.ply() + analysis.round()) {
      int balance = exchange.balance();
      Text first = lost.get(0).gain().text(referee, "suffers");
      String key = balance > 0 ? "cost.repaid" : balance == 0 ? "cost.even" : "cost.unpaid";
      add(Kind.COST, false, key, first, mover);
    } else {
      Tactics.exposure(after, viewpoint)
          .ifPresent(
              gain -> reasons.add(new Statement(Kind.COST, false, gain.text(referee, "risks"))));
    }
  }

  private void outlook() {
    double even = Standing.even(referee);
    double lead = analysis.after(choice.move()).standing().of(viewpoint.seat()) / even - 1;
    double size = Math.abs(lead);
    String side = (size < CLEAR_LEAD ? "slightly" : "well") + (lead > 0 ? "-ahead" : "-behind");
    add(Kind.OUTLOOK, false, "outlook." + (size < SLIGHT_LEAD ? "level" : side), mover);
  }

  private void add(Kind kind, boolean proved, String key, Object... arguments) {
    reasons.add(new Statement(kind, proved, COMPUTER.text(key, arguments)));
  }
}
