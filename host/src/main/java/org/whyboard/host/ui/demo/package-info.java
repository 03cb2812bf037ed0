/** The demonstration: a live board, and the panels that say why. Internal. */
@NullMarked
package org.whyboard.host.ui.demo;

import org.jspecify.annotations.NullMarked;
