package org.whyboard.host.computer;

import static org.whyboard.host.text.Messages.COMPUTER;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whyboard.host.computer.Statement.Kind;
import org.whyboard.host.record.MovePaths;
import org.whyboard.rules.Move;
import org.whyboard.rules.Outcome;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;
import org.whyboard.rules.State;
import org.whyboard.rules.Text;

/** Words the one verdict on a move: its cause, what follows from it, and the better move. */
final class Verdicts {
  /** An estimated loss of this much of a side's share is a mistake, even if no piece is lost. */
  private static final double SERIOUS = 0.18;

  /** The least estimated loss for a verdict that shows a cause, but no lost piece. */
  private static final double NOTICEABLE = 0.12;

  /** The least for one that can only name a better move. */
  private static final double VAGUE = 0.16;

  /** Below this share a game seems lost already, and above what is left of it, won. */
  private static final double HOPELESS = 0.12;

  private final Analysis before;
  private final Analysis after;
  private final Referee referee;
  private final Seat seat;
  private final Text mover;
  private final Move move;
  private final List<Statement> statements = new ArrayList<>();
  private final List<Statement> faults = new ArrayList<>();
  private Line line;

  Verdicts(Analysis before, Analysis after) {
    this.before = before;
    this.after = after;
    referee = before.state.referee();
    seat = before.seat();
    mover = referee.name(seat);
    move = Line.moveOf(after.state);
    line = new Line(before.state, after.state);
  }

  Verdict onlyWin(int plies) {
    Solver.Win win = after.forecast().win(before.job);
    line = new Line(before.state, win.line().end());
    add(Kind.WINS, true, "verdict.only-win", referee.name(win.winner()), win.moves());
    retell(new ChosenMove(line, Viewpoint.WIN, plies));
    Cooperation.inWin(after.state, win.winner()).ifPresent(statements::add);
    return praise(Verdict.Kind.ONLY_WIN, "only-win", plies, 0.5);
  }

  Verdict onlyDefence(int plies) {
    Hint hint =
        new Reasoning(before, before.follow(after.state, before.firstLook().depth())).hint();
    line = hint.line();
    hint.reasons().stream()
        .filter(reason -> reason.kind() == Kind.STOPS_WIN || reason.kind() == Kind.ASSUMES)
        .forEach(statements::add);
    if (statements.stream().noneMatch(statement -> statement.kind() == Kind.STOPS_WIN)) {
      statements.add(0, new Statement(Kind.STOPS_WIN, true, COMPUTER.text("only-defence")));
    }
    return praise(Verdict.Kind.ONLY_DEFENCE, "only-defence", plies, after.standing().of(seat));
  }

  private Verdict praise(Verdict.Kind kind, String headline, int plies, double swing) {
    return new Verdict(
        kind,
        "!",
        headline(headline),
        List.copyOf(statements),
        List.copyOf(faults),
        line,
        null,
        List.of(move),
        plies,
        swing);
  }

  Verdict missedWin(List<Move> winning) {
    Solver.Win missed = before.forecast().win(before.job);
    ChosenMove best = before.best();
    Text winner = referee.name(missed.winner());
    if (missed.line().plies() == 1) {
      add(Kind.WINS, true, "verdict.missed-now", winner, best.move(), missed.ending());
    } else {
      add(Kind.WINS, true, "verdict.missed", winner, best.move(), missed.moves());
      retell(best);
      Cooperation.inWin(before.state, missed.winner()).ifPresent(statements::add);
    }
    int told = statements.size();
    double left = after.standing().of(seat);
    String mark = left > 1 - HOPELESS ? "?" : "??";
    Text headline = headline("misses-win");
    if (after.forecast().isLossFor(seat)) {
      headline = headline("win-to-loss", referee.name(loss().winner()));
    } else if (after.forecast().isWinFor(seat)) {
      slowerWin();
      mark = "?!";
      headline = headline("slower-win");
    } else {
      escape();
    }
    faults.addAll(statements.subList(told, statements.size()));
    return new Verdict(
        Verdict.Kind.MISSES_WIN,
        mark,
        headline,
        List.copyOf(statements),
        List.copyOf(faults),
        line,
        best.line(),
        bestFirst(best.move(), winning),
        missed.line().plies(),
        1 - left);
  }

  private void slowerWin() {
    Solver.Win win = after.forecast().win(before.job);
    line = new Line(before.state, win.line().end());
    add(Kind.COST, true, "verdict.slower", move, referee.name(win.winner()), win.moves());
  }

  private void escape() {
    Outcome outcome = after.state.outcome();
    if (outcome != null) {
      add(Kind.DRAWS, true, "verdict.ends", move, outcome.text());
      return;
    }
    line = new Line(before.state, after.best().line().end());
    new Tactics(line, before.viewpoint).obstruction().ifPresent(this::addCause);
    add(Kind.COST, true, "verdict.gone", move);
    if (!before.viewpoint.isFriend(after.seat())) {
      add(Kind.COST, false, "verdict.reply", referee.name(after.seat()), after.best().move());
    }
  }

  Verdict allowedWin() {
    Solver.Win win = loss();
    faults.addAll(statements);
    ChosenMove best = before.best();
    Analysis instead = before.after(best.move());
    boolean lost = instead.forecast().isLossFor(seat);
    double share = instead.standing().of(seat);
    boolean hopeless = share < 2 * HOPELESS * Standing.even(referee);
    // That a piece cannot be taken where it never went goes without saying.
    Optional<Parry> parry =
        lost
            ? Optional.empty()
            : Parry.of(before, best.move(), win)
                .filter(found -> found.refused().capturesOn(move.to()) == 0);
    String better = lost ? "holds-out" : hopeless ? "delays" : "defence";
    add(Kind.STOPS_WIN, true, "verdict." + better, best.move());
    parry.ifPresentOrElse(
        found -> statements.add(new Statement(Kind.STOPS_WIN, true, found.text())),
        () -> retell(best));
    Cooperation.inDefence(before.state, win.winner()).ifPresent(statements::add);
    if (hopeless && !lost) {
      add(Kind.OUTLOOK, false, "verdict.still-behind", mover);
    }
    int needed = after.forecast().plies() + 1;
    Defences defences =
        Defences.of(before.state, Math.max(needed, before.depth() + 1), before.budget());
    boolean checked = defences.plies() >= needed && defences.moves().contains(best.move());
    return new Verdict(
        Verdict.Kind.ALLOWS_WIN,
        lost ? "?!" : hopeless ? "?" : "??",
        headline(lost ? "allows-sooner" : "allows-win", referee.name(win.winner())),
        List.copyOf(statements),
        List.copyOf(faults),
        line,
        parry.map(Parry::line).filter(shown -> shown.plies() > 1).orElse(best.line()),
        bestFirst(best.move(), checked ? defences.moves() : List.of()),
        checked ? defences.plies() : needed,
        share);
  }

  /** Tells why a rival can now force a win, and how. */
  private Solver.Win loss() {
    Solver.Win win = after.forecast().win(before.job);
    line = new Line(before.state, win.line().end());
    if (after.state.outcome() != null) {
      add(Kind.LOSES, true, "verdict.ends", move, win.ending());
      return win;
    }
    Text foe = referee.name(win.winner());
    List<State> blows =
        win.line().states().stream()
            .filter(state -> referee.onSameSide(Line.moverOf(state), win.winner()))
            .toList();
    Flaw.in(line, blows)
        .or(
            () ->
                before
                    .threat()
                    .filter(threat -> threat.isWinFor(win.winner()))
                    .map(threat -> COMPUTER.text("flaw.threat", foe, move)))
        .ifPresent(this::addCause);
    add(
        Kind.LOSES,
        true,
        "verdict.loses",
        foe,
        win.moves(),
        win.winnersMoves(),
        win.ending(),
        move);
    Cooperation.inWin(after.state, win.winner()).ifPresent(statements::add);
    return win;
  }

  /** Returns nothing for a small loss that has no cause to show. */
  Optional<Verdict> estimated(ChosenMove played, ChosenMove best, double swing) {
    line = played.line();
    int pieces =
        new Exchange(best.line(), before.viewpoint).balance()
            - new Exchange(line, before.viewpoint).balance();
    Damage done = new Damage(before, line, best.line());
    Optional<Text> damage = done.tell(faults);
    statements.addAll(faults);
    line = done.line();
    boolean slight = before.isCrowded() || swing < (damage.isPresent() ? NOTICEABLE : VAGUE);
    if (pieces <= 0 && slight) {
      return Optional.empty();
    }
    add(Kind.OUTLOOK, false, "verdict.seems-better", best.move());
    // What the played move does as well is no reason to prefer the other.
    List<String> shared = reasons(played).stream().map(reason -> reason.text().key()).toList();
    Optional<Statement> reason =
        reasons(best).stream().filter(one -> !shared.contains(one.text().key())).findFirst();
    reason.ifPresent(statements::add);
    if (damage.isEmpty() && reason.isEmpty()) {
      if (pieces <= 0 && swing < SERIOUS) {
        return Optional.empty();
      }
      add(
          pieces > 0 ? Kind.MATERIAL : Kind.NONE,
          false,
          pieces > 0 ? "verdict.gains" : "verdict.no-cause",
          mover);
    }
    Optional<Statement> assumed = Cooperation.inEstimate(before.state, before.viewpoint);
    assumed.ifPresent(statements::add);
    assumed.ifPresent(faults::add);
    List<Move> good = new ArrayList<>(before.movesLike(best.line().first(), after.state));
    good.remove(move);
    boolean takes = move.isCapture() || MovePaths.chooses(move);
    return Optional.of(
        new Verdict(
            Verdict.Kind.SEEMS_WORSE,
            swing >= SERIOUS || pieces > 0 ? "?" : "?!",
            damage.orElse(headline(pieces > 0 && !takes ? "misses-piece" : "misses-better")),
            List.copyOf(statements),
            List.copyOf(faults),
            line,
            best.line(),
            bestFirst(best.move(), good),
            0,
            swing * stake()));
  }

  /** Among many sides, a seat that has little left cannot lose much. */
  private double stake() {
    return before.isCrowded()
        ? Math.min(1, before.standing().of(seat) / Standing.even(referee))
        : 1;
  }

  /** Adds the first thing that a move does on the way to a win or a defence that is told. */
  private void retell(ChosenMove choice) {
    reasons(choice).stream()
        .filter(reason -> !reason.text().key().equals("does.arrival"))
        .findFirst()
        .ifPresent(statements::add);
  }

  /** Returns a hint's reasons for a move, short of the game's result, that hold in its own line. */
  private List<Statement> reasons(ChosenMove choice) {
    Hint hint = new Reasoning(before.with(Effort.LIGHT), choice).hint();
    if (!hint.line().moves().equals(choice.line().moves())) {
      return List.of();
    }
    return hint.reasons().stream()
        .filter(reason -> reason.isReason() && reason.kind().compareTo(Kind.DRAWS) >= 0)
        .toList();
  }

  private static List<Move> bestFirst(Move best, List<Move> good) {
    return Stream.concat(Stream.of(best), good.stream()).distinct().toList();
  }

  private static Text headline(String name, Object... arguments) {
    return COMPUTER.text("headline." + name, arguments);
  }

  private void addCause(Text cause) {
    statements.add(new Statement(Kind.CAUSE, true, cause));
  }

  private void add(Kind kind, boolean proved, String key, Object... arguments) {
    statements.add(new Statement(kind, proved, COMPUTER.text(key, arguments)));
  }
}
