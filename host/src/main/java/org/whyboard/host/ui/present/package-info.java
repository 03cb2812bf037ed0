/** ProjectorWindows mode in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.present;

import org.jspecify.annotations.NullMarked;
