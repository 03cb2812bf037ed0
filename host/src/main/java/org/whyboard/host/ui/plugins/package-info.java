/** The plugin manager in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.plugins;

import org.jspecify.annotations.NullMarked;
