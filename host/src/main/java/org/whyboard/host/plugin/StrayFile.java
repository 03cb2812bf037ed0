package org.whyboard.host.plugin;

import java.nio.file.Path;
import org.whyboard.rules.Text;

/** A file in a plugins folder that is not used, and why. */
public record StrayFile(Path file, Origin origin, Text problem) {}
