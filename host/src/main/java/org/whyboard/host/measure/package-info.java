/** Counting and timing a game's moves. Internal. */
@NullMarked
package org.whyboard.host.measure;

import org.jspecify.annotations.NullMarked;
