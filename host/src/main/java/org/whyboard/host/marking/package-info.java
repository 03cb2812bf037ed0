/** A class's typed-in games: which keep to the rules, which rules trip them, and their reviews. */
@NullMarked
package org.whyboard.host.marking;

import org.jspecify.annotations.NullMarked;
