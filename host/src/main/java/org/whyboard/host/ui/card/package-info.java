/** The rule card on screen. Internal. */
@NullMarked
package org.whyboard.host.ui.card;

import org.jspecify.annotations.NullMarked;
