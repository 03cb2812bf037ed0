/** Computer players, hints, the solver and experiments. All of it works through the rules API. */
@NullMarked
package org.whyboard.host.computer;

import org.jspecify.annotations.NullMarked;
