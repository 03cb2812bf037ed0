/** A board that shows any scene and reports what is done to it. It knows no rules. Internal. */
@NullMarked
package org.whyboard.host.ui.board;

import org.jspecify.annotations.NullMarked;
