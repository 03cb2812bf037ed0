package org.whyboard.host.review;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.whyboard.host.computer.Standing;
import org.whyboard.host.computer.Verdict;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/** Picks the few verdicts of a game that mattered, and its turning point. */
final class Highlights {
  /** Estimated mistakes fill a game up to this many, shared out among its seats. */
  private static final int MISTAKES = 6;

  private static final int FEWEST_FOR_A_SEAT = 2;
  private static final int PRAISES = 2;

  /** A side leads once its share is this many times an even one. */
  private static final double LEAD = 1.15;

  /** How many times as much a move counts that is proved to throw a game away. */
  private static final int PROOF_WEIGHT = 3;

  private static final Comparator<Verdict> WEIGHTIEST_FIRST =
      Comparator.comparingDouble(
              (Verdict verdict) ->
                  -verdict.swing() * (verdict.mark().equals("??") ? PROOF_WEIGHT : 1))
          .thenComparingInt(verdict -> -verdict.ply());

  private final Referee referee;
  private final List<Standing> standings;
  private final List<Verdict> all;

  Highlights(Referee referee, List<Standing> standings, Collection<Verdict> found) {
    this.referee = referee;
    this.standings = standings;
    all = found.stream().sorted(WEIGHTIEST_FIRST).toList();
  }

  /** Returns every proved mistake and the weightiest of the rest, in the order of play. */
  List<Verdict> verdicts() {
    List<Verdict> kept = new ArrayList<>();
    Verdict turningPoint = turningPoint();
    all.stream()
        .filter(
            verdict -> verdict.equals(turningPoint) || (verdict.isMistake() && verdict.proved()))
        .forEach(kept::add);
    int share = Math.max(FEWEST_FOR_A_SEAT, MISTAKES / referee.board().seats().size());
    for (Verdict verdict : all) {
      if (!verdict.proved()
          && !verdict.equals(turningPoint)
          && kept.size() < MISTAKES
          && kept.stream().filter(other -> other.seat() == verdict.seat()).count() < share) {
        kept.add(verdict);
      }
    }
    all.stream().filter(this::isPraiseworthy).limit(PRAISES).forEach(kept::add);
    kept.sort(Comparator.comparingInt(Verdict::ply));
    return List.copyOf(kept);
  }

  /** Of the only moves that carry one win through, the first has the idea. */
  private boolean isPraiseworthy(Verdict verdict) {
    int roundBefore = verdict.ply() - 1 - referee.board().seats().size();
    return !verdict.isMistake()
        && (verdict.kind() != Verdict.Kind.ONLY_WIN
            || roundBefore < 0
            || !wins(standings.get(roundBefore + 1), verdict.seat()));
  }

  private static boolean wins(Standing standing, Seat seat) {
    return standing.proved() && standing.of(seat) == 1;
  }

  /**
   * Returns the weightiest mistake by a loser after which the winner kept the lead, or failing that
   * any by a loser. Where nobody leads at the end, it is the weightiest of all.
   */
  @Nullable Verdict turningPoint() {
    List<Verdict> mistakes = all.stream().filter(Verdict::isMistake).toList();
    int last = standings.size() - 1;
    Optional<Seat> leader =
        referee.board().seats().stream().filter(seat -> leads(seat, last)).findFirst();
    if (leader.isEmpty()) {
      return mistakes.isEmpty() ? null : mistakes.get(0);
    }
    int since = last;
    while (since > 0 && leads(leader.get(), since - 1)) {
      since--;
    }
    // The graph may see a mistake's damage only a round after it.
    int earliest = since - referee.board().seats().size();
    List<Verdict> losers =
        mistakes.stream().filter(one -> !referee.onSameSide(one.seat(), leader.get())).toList();
    return losers.stream()
        .filter(verdict -> verdict.ply() >= earliest)
        .findFirst()
        .orElse(losers.isEmpty() ? null : losers.get(0));
  }

  private boolean leads(Seat seat, int ply) {
    Standing standing = standings.get(ply);
    return standing.of(seat) > LEAD * Standing.even(referee)
        && standing.shares().stream().allMatch(share -> share <= standing.of(seat));
  }
}
