/** English draughts. */
@NullMarked
package org.whyboard.english;

import org.jspecify.annotations.NullMarked;
