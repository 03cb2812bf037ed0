/** As much of java.awt as the painter uses. TeaVM takes TColor for Color, and so on. */
@NullMarked
package org.teavm.classlib.java.awt;

import org.jspecify.annotations.NullMarked;
