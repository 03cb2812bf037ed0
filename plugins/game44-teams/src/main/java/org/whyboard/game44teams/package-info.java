/** Game 44 for teams. */
@NullMarked
package org.whyboard.game44teams;

import org.jspecify.annotations.NullMarked;
