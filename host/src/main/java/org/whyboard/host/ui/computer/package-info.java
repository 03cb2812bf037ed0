/** Computer players, hints and experiments in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.computer;

import org.jspecify.annotations.NullMarked;
