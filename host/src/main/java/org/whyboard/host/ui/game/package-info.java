/** The game on screen: a live board, and the panels that say why. Internal. */
@NullMarked
package org.whyboard.host.ui.game;

import org.jspecify.annotations.NullMarked;
