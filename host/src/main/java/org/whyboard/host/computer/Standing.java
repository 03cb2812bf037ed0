package org.whyboard.host.computer;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.whyboard.rules.Position;
import org.whyboard.rules.Referee;
import org.whyboard.rules.Seat;

/**
 * Who stands better at one moment.
 *
 * @param shares by seat, its side's share from 0 to 1. Partners have the same, and the sides'
 *     shares add up to 1. They order the sides, and are not measured chances.
 * @param proved whether the game is over or a win is forced, so that nothing is estimated
 */
public record Standing(List<Double> shares, boolean proved) {
  /** A lead of this much, where a piece is about 100, is a share of about three quarters. */
  private static final double SCALE = 220;

  /** No estimate reaches the edge of a graph, which is kept for what is proved. */
  private static final double LARGEST_LEAD = 3.5 * SCALE;

  public double of(Seat seat) {
    return shares.get(seat.index());
  }

  /** Returns the share that a side has when the game is level. */
  public static double even(Referee referee) {
    return 1.0 / sidesOf(referee).size();
  }

  /** Returns the seats that win together, in turn order. It asks the rules. */
  public static List<List<Seat>> sidesOf(Referee referee) {
    List<Seat> seats = referee.board().seats();
    return seats.stream()
        .map(seat -> seats.stream().filter(s -> s == seat || referee.onSameSide(seat, s)).toList())
        .distinct()
        .toList();
  }

  /** Returns the share of one side of two that is so far ahead. */
  static double share(int lead) {
    return 1 / (1 + Math.exp(-Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, lead)) / SCALE));
  }

  /** With no winner, the game is drawn. */
  static Standing decided(Referee referee, Predicate<Seat> wins) {
    boolean drawn = referee.board().seats().stream().noneMatch(wins);
    return weighed(referee, seat -> drawn || wins.test(seat) ? 1 : 0, /* proved= */ true);
  }

  static Standing ofTwoSides(Referee referee, Seat one, double share) {
    return weighed(
        referee, seat -> referee.onSameSide(seat, one) ? share : 1 - share, /* proved= */ false);
  }

  static Standing estimated(Referee referee, Position position) {
    int top =
        referee.board().seats().stream()
            .mapToInt(seat -> referee.estimate(position, seat))
            .max()
            .orElse(0);
    return weighed(
        referee,
        seat -> Math.exp(Math.max(-LARGEST_LEAD, referee.estimate(position, seat) - top) / SCALE),
        /* proved= */ false);
  }

  private static Standing weighed(Referee referee, ToDoubleFunction<Seat> weight, boolean proved) {
    List<Seat> seats = referee.board().seats();
    ToDoubleFunction<Seat> ofSide =
        seat ->
            seats.stream().filter(one -> referee.onSameSide(seat, one)).mapToDouble(weight).sum();
    double total = sidesOf(referee).stream().map(side -> side.get(0)).mapToDouble(ofSide).sum();
    return new Standing(
        seats.stream().map(seat -> ofSide.applyAsDouble(seat) / total).toList(), proved);
  }
}
