/** The rules that the draughts family shares, and their hooks. */
@NullMarked
package org.whyboard.jumping;

import org.jspecify.annotations.NullMarked;
