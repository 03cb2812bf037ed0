/** Reversi. */
@NullMarked
package org.whyboard.reversi;

import org.jspecify.annotations.NullMarked;
