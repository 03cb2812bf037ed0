/** Stand-ins for java.util.concurrent.atomic. */
@NullMarked
package org.teavm.classlib.java.util.concurrent.atomic;

import org.jspecify.annotations.NullMarked;
