package org.whyboard.host.plugin.author;

import org.whyboard.rules.Text;

/**
 * One mistake in a plugin's source.
 *
 * @param summary the file, the line and what is wrong
 * @param excerpt that line with a mark under the place, or nothing; for a fixed-width font
 */
public record CompilerError(Text summary, String excerpt) {}
