/** As much of java.awt.geom as the painter uses. TeaVM takes TPath2D for Path2D, and so on. */
@NullMarked
package org.teavm.classlib.java.awt.geom;

import org.jspecify.annotations.NullMarked;
