/** A whole game's verdicts, and what is made from them: notes in a copy, and puzzles. */
@NullMarked
package org.whyboard.host.review;

import org.jspecify.annotations.NullMarked;
