/** The data folder, settings, and writing files safely. Internal. */
@NullMarked
package org.whyboard.host.store;

import org.jspecify.annotations.NullMarked;
