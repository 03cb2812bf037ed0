package org.whyboard.host.plugin;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/**
 * How an installed plugin stands.
 *
 * @param problem why it does not run although it is switched on, if so
 */
public record PluginStatus(
    InstalledPlugin plugin, boolean on, List<InstalledGame> games, @Nullable Text problem) {}
