/** One game played under two sets of rules at once. Internal. */
@NullMarked
package org.whyboard.host.compare;

import org.jspecify.annotations.NullMarked;
