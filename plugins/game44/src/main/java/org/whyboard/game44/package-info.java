/** Game 44, and the hooks that it offers to variants. */
@NullMarked
package org.whyboard.game44;

import org.jspecify.annotations.NullMarked;
