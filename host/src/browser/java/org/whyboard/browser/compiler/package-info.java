/** Drives TeaVM during the build. None of it is shipped. */
@NullMarked
package org.whyboard.browser.compiler;

import org.jspecify.annotations.NullMarked;
