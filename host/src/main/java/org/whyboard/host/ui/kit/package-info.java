/** Swing pieces that every part of the window shares. Internal. */
@NullMarked
package org.whyboard.host.ui.kit;

import org.jspecify.annotations.NullMarked;
