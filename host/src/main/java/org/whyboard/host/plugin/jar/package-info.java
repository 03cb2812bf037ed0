/** One plugin JAR: reading it without running it, and starting it through PF4J. Internal. */
@NullMarked
package org.whyboard.host.plugin.jar;

import org.jspecify.annotations.NullMarked;
