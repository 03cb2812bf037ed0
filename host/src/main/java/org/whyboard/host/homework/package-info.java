/** What one pupil gives for a lesson's questions and puzzles, and the record that is handed in. */
@NullMarked
package org.whyboard.host.homework;

import org.jspecify.annotations.NullMarked;
