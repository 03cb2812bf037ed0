/** International draughts. */
@NullMarked
package org.whyboard.international;

import org.jspecify.annotations.NullMarked;
