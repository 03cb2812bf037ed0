/** A record being played, stepped through and edited, with no window. Internal. */
@NullMarked
package org.whyboard.host.play;

import org.jspecify.annotations.NullMarked;
