/** The position editor in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.editor;

import org.jspecify.annotations.NullMarked;
