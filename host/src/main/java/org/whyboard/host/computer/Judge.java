package org.whyboard.host.computer;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whyboard.rules.Move;
import org.whyboard.rules.Seat;

/** Decides whether a move that was played deserves a verdict. {@link Verdicts} words it. */
public final class Judge {
  /** The least loss of a side's share that is blamed, where it comes of losing about a piece. */
  private static final double LEAST_WITH_PIECES = 0.07;

  private static final int PIECE = 85;

  /** The least otherwise: a smaller one may be only who happens to move last. */
  private static final double LEAST = 0.12;

  /** Where no piece is taken, a loss of this much needs no second depth to confirm it. */
  private static final double PLAIN = 0.2;

  /** A move gets a closer look if at first it seems to lose this much of the least. */
  private static final double SUSPECT = 0.75;

  /** Fewer legal moves than this make the only good one too easy to find for praise. */
  private static final int REAL_CHOICE = 4;

  private final Analysis before;
  private final Analysis after;
  private final Seat seat;
  private final Move move;
  private final Verdicts verdicts;

  private Judge(Analysis before, Analysis after) {
    this.before = before;
    this.after = after;
    seat = before.seat();
    move = Line.moveOf(after.state);
    verdicts = new Verdicts(before, after);
  }

  /** Judges the move that led to the state of an analysis, which can then serve a hint too. */
  public static Optional<Verdict> verdict(Analysis after) {
    return Optional.ofNullable(after.state.previous())
        .flatMap(before -> verdict(after.of(before), after));
  }

  /** Judges the move between two states. */
  public static Optional<Verdict> verdict(Analysis before, Analysis after) {
    return before.state.moveCount() < 2 ? Optional.empty() : new Judge(before, after).verdict();
  }

  private Optional<Verdict> verdict() {
    Forecast was = before.forecast();
    Forecast now = after.forecast();
    if (was.isWinFor(seat)) {
      return now.isWinFor(seat) && now.plies() < was.plies() ? onlyWin(was) : missedWin(was, now);
    } else if (now.isLossFor(seat)) {
      return allowedWin(now);
    } else if (was.winner() != null || now.winner() != null) {
      return Optional.empty();
    }
    return onlyDefence().or(this::estimatedMistake);
  }

  private Optional<Verdict> onlyWin(Forecast win) {
    if (win.plies() < 2 || before.state.moveCount() < REAL_CHOICE) {
      return Optional.empty();
    }
    // A win that is only slower is still a win, so the other moves get the whole depth.
    return winningMoves(Math.max(win.plies(), before.depth()))
        .filter(moves -> moves.equals(List.of(move)))
        .map(moves -> verdicts.onlyWin(win.plies()));
  }

  /**
   * A win counts as missed if it is no longer within the usual depth. One from beyond that depth
   * counts only if it is not simply a round further off.
   */
  private Optional<Verdict> missedWin(Forecast was, Forecast now) {
    boolean usual = was.plies() <= before.depth();
    boolean gone =
        now.isWinFor(seat)
            ? usual && now.plies() >= before.depth()
            : now.winner() != null || now.plies() + 1 >= was.plies() + (usual ? 0 : before.round());
    return gone
        ? Optional.of(verdicts.missedWin(winningMoves(was.plies()).orElse(List.of())))
        : Optional.empty();
  }

  private Optional<List<Move>> winningMoves(int plies) {
    return before
        .budget()
        .prove(solver -> solver.firstMoves(before.state, Aim.win(seat), Horizon.plies(plies)));
  }

  /** Blames a move if another stops that win, and every other within the usual depth. */
  private Optional<Verdict> allowedWin(Forecast now) {
    Forecast instead = before.after(before.best().move()).forecast();
    boolean saves;
    if (instead.isLossFor(seat)) {
      saves = now.plies() <= before.depth() && instead.plies() > before.depth();
    } else {
      saves =
          instead.plies() >= now.plies()
              || before
                  .budget()
                  .prove(solver -> !solver.loses(instead.state(), seat, now.plies()))
                  .orElse(false);
    }
    return saves ? Optional.of(verdicts.allowedWin()) : Optional.empty();
  }

  private Optional<Verdict> onlyDefence() {
    if (before.state.moveCount() < REAL_CHOICE) {
      return Optional.empty();
    }
    Defences defences =
        Defences.of(before.state, before.depth() + 1, new Budget(Effort.LIGHT.proof(), before.job));
    return defences.moves().equals(List.of(move))
        ? Optional.of(verdicts.onlyDefence(defences.plies()))
        : Optional.empty();
  }

  /**
   * Blames a move only if two depths agree or the loss is plain, since a search sees phantoms at
   * its horizon.
   */
  private Optional<Verdict> estimatedMistake() {
    if (!isSuspect() || before.best().move().equals(move)) {
      return Optional.empty();
    }
    ChosenMove best = before.best();
    if (before.after(best.move()).forecast().isLossFor(seat)) {
      return Optional.empty();
    }
    if (before.isCrowded()) {
      return lossWithinARound(best);
    }
    ChosenMove played = before.follow(after.state, best.depth());
    ChosenMove level =
        played.depth() == best.depth() ? best : before.follow(best.line().first(), played.depth());
    double swing = swing(level, played);
    if (swing < least(level, played)) {
      return Optional.empty();
    } else if (isQuiet(level, played) && swing >= PLAIN) {
      return verdicts.estimated(played, level, swing);
    }
    ChosenMove deeper = before.follow(after.state, best.depth() + 1);
    ChosenMove instead = before.follow(best.line().first(), deeper.depth());
    swing = Math.min(swing, swing(instead, deeper));
    return swing < least(instead, deeper)
        ? Optional.empty()
        : verdicts.estimated(deeper, instead, swing);
  }

  /**
   * Further off, what a seat loses against all its foes at once says little about a real game. The
   * deep search only has to agree that the move is no better.
   */
  private Optional<Verdict> lossWithinARound(ChosenMove best) {
    ChosenMove played = before.follow(after.state, before.round());
    ChosenMove instead = before.follow(best.line().first(), before.round());
    double swing = swing(instead, played);
    // A piece is well spent on a draw by a seat that is behind.
    boolean escapes =
        before.standing().of(seat) < Standing.even(before.state.referee())
            && before.follow(after.state, best.depth()).line().end().outcome() != null;
    return escapes || swing < LEAST_WITH_PIECES
        ? Optional.empty()
        : verdicts.estimated(played, instead, swing);
  }

  private boolean isSuspect() {
    if (before.isCrowded()) {
      return Standing.share(before.viewpoint.estimate(before.state.position()))
              - Standing.share(before.follow(after.state, before.round()).score())
          >= SUSPECT * LEAST_WITH_PIECES;
    }
    ChosenMove look = before.firstLook();
    ChosenMove played = before.follow(after.state, look.depth());
    double drop = before.standing().of(seat) - after.standing().of(seat);
    return Math.max(drop, swing(look, played))
        >= SUSPECT * (isQuiet(look, played) ? LEAST : LEAST_WITH_PIECES);
  }

  private double least(ChosenMove one, ChosenMove other) {
    return isQuiet(one, other) || one.score() - other.score() < PIECE ? LEAST : LEAST_WITH_PIECES;
  }

  private boolean isQuiet(ChosenMove one, ChosenMove other) {
    return Stream.of(one, other)
        .allMatch(each -> new Exchange(each.line(), before.viewpoint).isQuiet());
  }

  private static double swing(ChosenMove better, ChosenMove worse) {
    return Standing.share(better.score()) - Standing.share(worse.score());
  }
}
