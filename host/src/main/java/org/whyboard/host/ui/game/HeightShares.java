package org.whyboard.host.ui.game;

import java.util.stream.IntStream;

/** Divides a column's height: by weight, except that unused room goes to whoever is short of it. */
final class HeightShares {
  private HeightShares() {}

  static int[] of(int total, int[] weights, int[] needs) {
    int sum = Math.max(1, IntStream.of(weights).sum());
    int[] shares = IntStream.of(weights).map(weight -> total * weight / sum).toArray();
    long spare = 0;
    long lacking = 0;
    for (int i = 0; i < shares.length; i++) {
      spare += Math.max(0, shares[i] - needs[i]);
      lacking += Math.max(0, needs[i] - shares[i]);
    }
    long moved = Math.min(spare, lacking);
    for (int i = 0; i < shares.length && moved > 0; i++) {
      int excess = shares[i] - needs[i];
      shares[i] -= (int) (excess * moved / (excess > 0 ? spare : lacking));
    }
    return shares;
  }
}
