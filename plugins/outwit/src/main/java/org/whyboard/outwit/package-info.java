/** Outwit, and the hooks that it offers to variants. */
@NullMarked
package org.whyboard.outwit;

import org.jspecify.annotations.NullMarked;
