/** Bashni. */
@NullMarked
package org.whyboard.bashni;

import org.jspecify.annotations.NullMarked;
