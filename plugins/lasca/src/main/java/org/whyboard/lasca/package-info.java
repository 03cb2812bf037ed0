/** Lasca. */
@NullMarked
package org.whyboard.lasca;

import org.jspecify.annotations.NullMarked;
