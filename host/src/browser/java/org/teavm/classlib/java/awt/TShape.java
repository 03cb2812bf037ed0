package org.teavm.classlib.java.awt;

import org.jspecify.annotations.Nullable;
import org.teavm.classlib.java.awt.geom.TAffineTransform;
import org.teavm.classlib.java.awt.geom.TPathIterator;

/** Something whose outline can be walked along. */
public interface TShape {
  TPathIterator getPathIterator(@Nullable TAffineTransform transform);
}
