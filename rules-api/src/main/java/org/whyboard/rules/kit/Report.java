package org.whyboard.rules.kit;

import java.util.List;
import org.whyboard.rules.Text;

/** What {@link Conformance} found. */
public final class Report {
  private final List<Text> failures;
  private final List<Text> warnings;

  Report(List<Text> failures, List<Text> warnings) {
    this.failures = List.copyOf(failures);
    this.warnings = List.copyOf(warnings);
  }

  /** Returns whether there are no failures. */
  public boolean passed() {
    return failures.isEmpty();
  }

  /** Returns one sentence for each kind of fault, with the shortest game found that shows it. */
  public List<Text> failures() {
    return failures;
  }

  /** Returns what does not stop the game from working, such as a rule with no diagram. */
  public List<Text> warnings() {
    return warnings;
  }
}
