/** The application: its window, menus, library and documents. Internal. */
@NullMarked
package org.whyboard.host.ui.app;

import org.jspecify.annotations.NullMarked;
