/** A class's work: its answers by pupil and question, and its games, checked and reviewed. */
@NullMarked
package org.whyboard.host.marking;

import org.jspecify.annotations.NullMarked;
