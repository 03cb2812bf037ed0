package org.whyboard.host.computer;

/**
 * So many games out of a number played, with the 95% Wilson interval for the true share.
 *
 * @param different how many of all the games differ. A repeat is no new evidence, so the interval
 *     is as wide as for this many.
 */
public record Share(int count, int total, int different) {
  static final double Z = 1.959964;

  public double value() {
    return total == 0 ? 0 : (double) count / total;
  }

  public double low() {
    return count == 0 ? 0 : bound(-1);
  }

  public double high() {
    return count == total ? 1 : bound(1);
  }

  private double bound(int sign) {
    double hits = value() * different;
    double spread = Z * Math.sqrt(hits * (1 - value()) + Z * Z / 4);
    return (hits + Z * Z / 2 + sign * spread) / (different + Z * Z);
  }
}
