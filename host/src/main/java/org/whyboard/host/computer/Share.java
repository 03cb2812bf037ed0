package org.whyboard.host.computer;

/** So many games out of a number played, with the 95% Wilson interval for the true share. */
public record Share(int count, int total) {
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
    double spread = Z * Math.sqrt(count * (1 - value()) + Z * Z / 4);
    return (count + Z * Z / 2 + sign * spread) / (total + Z * Z);
  }
}
