/** Lessons, questions and puzzles for any game. Internal. */
@NullMarked
package org.whyboard.host.lesson;

import org.jspecify.annotations.NullMarked;
