package org.whyboard.host.record;

import org.jspecify.annotations.Nullable;
import org.whyboard.rules.Text;

/**
 * Something that a record says and the rules do not bear out, such as a puzzle's solution. The
 * reader finds its line: that of the tag or the command, or else of the node's move.
 */
public record FalseClaim(
    Node node, @Nullable String tag, Notes.@Nullable Command command, Text cause) {}
