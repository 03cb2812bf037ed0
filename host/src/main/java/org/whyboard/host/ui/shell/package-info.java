/** What the application's window offers to its features. Internal. */
@NullMarked
package org.whyboard.host.ui.shell;

import org.jspecify.annotations.NullMarked;
