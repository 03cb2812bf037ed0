/** Russian draughts. */
@NullMarked
package org.whyboard.russian;

import org.jspecify.annotations.NullMarked;
