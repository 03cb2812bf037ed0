/** Stand-ins for java.time. */
@NullMarked
package org.teavm.classlib.java.time;

import org.jspecify.annotations.NullMarked;
