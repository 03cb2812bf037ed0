/** Which plugins there are, the games in them, and calling their code safely. Internal. */
@NullMarked
package org.whyboard.host.plugin;

import org.jspecify.annotations.NullMarked;
