package org.whyboard.host.computer;

import java.util.List;
import org.whyboard.rules.Seat;

/**
 * Who stands better at one moment.
 *
 * @param shares by seat, its side's share from 0 to 1. Partners have the same, and the sides'
 *     shares add up to 1. They order the sides, and are not measured chances.
 * @param proved whether the game is over or a win is forced, so that nothing is estimated
 */
public record Standing(List<Double> shares, boolean proved) {
  public double of(Seat seat) {
    return shares.get(seat.index());
  }
}
