/** The reader's language. Internal. */
@NullMarked
package org.whyboard.host.text;

import org.jspecify.annotations.NullMarked;
