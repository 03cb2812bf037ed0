/** Small programs for {@code .ci/windows}. They are not part of the product. */
@NullMarked
package org.whyboard.packaging.check;

import org.jspecify.annotations.NullMarked;
