package org.whyboard.host.plugin.install;

import java.util.List;
import org.whyboard.rules.Text;

/** What came of checking a plugin: the ids of its games, and what is wrong with them. */
public record Verdict(List<String> gameIds, List<Text> failures, List<Text> warnings) {
  static Verdict failed(Text cause) {
    return new Verdict(List.of(), List.of(cause), List.of());
  }

  public boolean passed() {
    return failures.isEmpty();
  }
}
