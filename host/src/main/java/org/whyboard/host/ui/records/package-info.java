/** Collections and marking in the window. Internal. */
@NullMarked
package org.whyboard.host.ui.records;

import org.jspecify.annotations.NullMarked;
