/** Builds the self-contained application. It is not part of the product. */
@NullMarked
package org.whyboard.packaging;

import org.jspecify.annotations.NullMarked;
