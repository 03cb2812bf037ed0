package org.whyboard.host.plugin.jar;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pf4j.DefaultVersionManager;

/** PF4J's versions, extended to constraints that name a pre-release, which it cannot parse. */
public final class PluginVersionManager extends DefaultVersionManager {
  private static final String SPACED_RANGE = "([\\w.+-]+) +- +([\\w.+-]+)";
  private static final String SUFFIXED = "([<>!]=|[<>=^~]|) *(\\d+\\.\\d+\\.\\d+)([-+][\\w.+-]+)";
  private static final String ALWAYS = "(>=0.0.0|<0.0.0)";

  /** A constraint that cannot be read is not met. */
  @Override
  public boolean checkVersionConstraint(String version, String constraint) {
    if (constraint.equals("*") || constraint.equals(version)) {
      return true;
    }
    String releasesOnly =
        Pattern.compile(SUFFIXED)
            .matcher(constraint.replaceAll(SPACED_RANGE, "(>=$1&<=$2)"))
            .replaceAll(bound -> withoutSuffix(bound, version));
    try {
      return super.checkVersionConstraint(comparable(version), releasesOnly);
    } catch (RuntimeException unreadable) {
      return false;
    }
  }

  @Override
  public int compareVersions(String one, String other) {
    return super.compareVersions(comparable(one), comparable(other));
  }

  /** Returns a comparison that PF4J can parse, and that gives this version the same answer. */
  private String withoutSuffix(MatchResult bound, String version) {
    String operator = bound.group(1);
    if (operator.isEmpty() && bound.group(3).matches("-[\\d.]+")) {
      return bound.group(); // A range, such as 1.0.0-2.0.0.
    }
    if (!comparable(version).split("-", -1)[0].equals(bound.group(2))) {
      return operator + bound.group(2);
    }
    int order = compareVersions(version, bound.group(2) + bound.group(3));
    boolean met =
        switch (operator) {
          case "<" -> order < 0;
          case "<=" -> order <= 0;
          case "", "=" -> order == 0;
          case "!=" -> order != 0;
          case ">" -> order > 0;
          default -> order >= 0;
        };
    return met ? ALWAYS : "!" + ALWAYS;
  }

  /** Drops build labels and leading zeros. What is still no version comes before all others. */
  private String comparable(String version) {
    String plain = version.replaceAll("\\+.*|\\b0+(?=\\d)", "");
    try {
      super.compareVersions(plain, plain);
      return plain;
    } catch (RuntimeException unreadable) {
      return "0.0.0-0";
    }
  }
}
