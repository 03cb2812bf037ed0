/** Lessons, puzzles and games in the reader's language. Internal. */
@NullMarked
package org.whyboard.host.translation;

import org.jspecify.annotations.NullMarked;
