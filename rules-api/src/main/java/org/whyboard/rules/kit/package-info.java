/** The checks that every game should pass, for {@code plugin check} and for an author's tests. */
@NullMarked
package org.whyboard.rules.kit;

import org.jspecify.annotations.NullMarked;
