package org.whyboard.host.plugin;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/**
 * A file in a plugins folder that is not used, and why.
 *
 * @param pluginId the plugin of which it is a spare or damaged copy, if it is one
 */
public record UnusedFile(Path file, PluginOrigin origin, Text problem, @Nullable String pluginId) {
  public String name() {
    return String.valueOf(file.getFileName());
  }
}
