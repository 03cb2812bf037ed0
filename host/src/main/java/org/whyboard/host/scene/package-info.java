/** The one painter: a scene becomes figures, which the screen and every export draw. Internal. */
@NullMarked
package org.whyboard.host.scene;

import org.jspecify.annotations.NullMarked;
