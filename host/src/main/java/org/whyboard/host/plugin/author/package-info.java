/** Starting and building a plugin of one's own. Internal. */
@NullMarked
package org.whyboard.host.plugin.author;

import org.jspecify.annotations.NullMarked;
