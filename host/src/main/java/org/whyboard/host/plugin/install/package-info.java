/** Checking, installing, updating and removing plugins. Internal. */
@NullMarked
package org.whyboard.host.plugin.install;

import org.jspecify.annotations.NullMarked;
