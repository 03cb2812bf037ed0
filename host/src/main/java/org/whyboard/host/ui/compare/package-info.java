/** Comparing rules in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.compare;

import org.jspecify.annotations.NullMarked;
