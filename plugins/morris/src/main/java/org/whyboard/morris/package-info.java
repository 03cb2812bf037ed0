/** Nine Men's Morris. */
@NullMarked
package org.whyboard.morris;

import org.jspecify.annotations.NullMarked;
