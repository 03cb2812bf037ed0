/** The bridge between a browser's worker and the pupils' page. It runs only as JavaScript. */
@NullMarked
package org.whyboard.browser;

import org.jspecify.annotations.NullMarked;
