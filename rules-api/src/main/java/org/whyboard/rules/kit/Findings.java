package org.whyboard.rules.kit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whyboard.rules.Text;

/** Collects faults, keeping the first sighting of each kind. */
final class Findings {
  private final Map<String, Text> failures = new LinkedHashMap<>();
  private final List<Text> warnings = new ArrayList<>();

  void fail(Fault fault) {
    failures.putIfAbsent(fault.kind(), fault.text());
  }

  void warn(Text warning) {
    warnings.add(warning);
  }

  boolean has(Fault fault) {
    return failures.containsKey(fault.kind());
  }

  /** Runs a check, and counts whatever the game throws as a failure. */
  void guard(Runnable check) {
    try {
      check.run();
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      fail(Fault.thrown(e));
    }
  }

  Report report() {
    return new Report(new ArrayList<>(failures.values()), warnings);
  }
}
