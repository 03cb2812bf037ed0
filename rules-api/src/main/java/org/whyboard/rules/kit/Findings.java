package org.whyboard.rules.kit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whyboard.rules.Text;

/** Collects faults, keeping the first sighting of each kind. */
final class Findings {
  private final Map<String, Fault> faults = new LinkedHashMap<>();

  void add(Fault fault) {
    faults.putIfAbsent(fault.kind(), fault);
  }

  boolean has(Fault fault) {
    return faults.containsKey(fault.kind());
  }

  /** Runs a check, and counts whatever the game throws as a failure. */
  void guard(Runnable check) {
    try {
      check.run();
    } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
      add(Fault.thrown(e));
    }
  }

  Report report() {
    return new Report(texts(true), texts(false));
  }

  private List<Text> texts(boolean failing) {
    return faults.values().stream().filter(one -> one.fails() == failing).map(Fault::text).toList();
  }
}
