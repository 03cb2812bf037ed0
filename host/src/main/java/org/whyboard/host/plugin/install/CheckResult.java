package org.whyboard.host.plugin.install;

import static org.whyboard.host.text.Messages.PLUGIN_INSTALL;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/** What came of checking a plugin: the ids of its games, and what is wrong with them. */
public record CheckResult(List<String> gameIds, List<Text> failures, List<Text> warnings) {
  static CheckResult failed(Text cause) {
    return new CheckResult(List.of(), List.of(cause), List.of());
  }

  public boolean passed() {
    return failures.isEmpty();
  }

  /**
   * Returns the first new fault since an earlier check of the plugin, or the games that it lost.
   */
  @Nullable Text lossSince(CheckResult earlier) {
    List<String> known = earlier.failures.stream().map(Text::toString).toList();
    for (Text failure : failures) {
      if (!known.contains(failure.toString())) {
        return failure;
      }
    }
    List<String> lost = earlier.gameIds.stream().filter(id -> !gameIds.contains(id)).toList();
    return lost.isEmpty() ? null : PLUGIN_INSTALL.text("harm.games", lost);
  }
}
