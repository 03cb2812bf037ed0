/** Exports to paper and the web in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.export;

import org.jspecify.annotations.NullMarked;
