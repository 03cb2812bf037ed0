/** Whyboard as one component for other Swing programs. This package is public and stable. */
@NullMarked
package org.whyboard.embed;

import org.jspecify.annotations.NullMarked;
