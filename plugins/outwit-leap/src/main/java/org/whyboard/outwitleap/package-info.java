/** Outwit with leaps. */
@NullMarked
package org.whyboard.outwitleap;

import org.jspecify.annotations.NullMarked;
