package org.whyboard.host.ui.game;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Divides a length. Nobody gets more than they need, and a shortage is borne by weight. */
final class Shares {
  private Shares() {}

  static int[] of(int total, int[] weights, int[] needs) {
    int[] shares = new int[needs.length];
    int left = Math.max(0, total);
    int weight = IntStream.of(weights).sum();
    List<Integer> modestFirst =
        IntStream.range(0, needs.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> needs[i] / (double) weights[i]))
            .toList();
    for (int i : modestFirst) {
      shares[i] = Math.min(needs[i], left * weights[i] / weight);
      left -= shares[i];
      weight -= weights[i];
    }
    return shares;
  }
}
