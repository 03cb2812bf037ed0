/** Stand-ins for whole classes. TeaVM takes a class TName from here for java.util.Name. */
@NullMarked
package org.teavm.classlib.java.util;

import org.jspecify.annotations.NullMarked;
