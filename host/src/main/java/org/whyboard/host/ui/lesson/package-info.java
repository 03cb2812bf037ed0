/** Lessons, questions and puzzles in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.lesson;

import org.jspecify.annotations.NullMarked;
